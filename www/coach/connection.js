// Finds a place for the coach to think, and turns its messages into promises.
import { arrival, sourceOf } from "../platform/late-scripts.js";
import { serve } from "./service.js";

/** @typedef {import("./service.js").Request} Request */
/** @typedef {import("./service.js").Reply} Reply */
/** @typedef {import("./service.js").Question} Question */
/** @typedef {import("./service.js").Answers} Answers */
/** @typedef {{ signal?: AbortSignal, onProgress?: (share: number) => void, onWait?: (weights: import("#coach").Weights) => unknown }} Watch */
/** @typedef {{ isStandIn?: boolean }} Judged by a weaker judge, since the right one's weights did not come */
/**
 * @typedef {<Type extends keyof Answers>(question: Question & { type: Type }, watch?: Watch)
 *   => Promise<Answers[Type] & Judged>} Ask
 */

/**
 * @param {import("../port.js").CoachHost} host
 * @returns {Promise<Ask>}
 */
export async function openConnection({ url, trusted, fetchWeights }) {
  const wasm = await arrival("coach-wasm");
  /** @type {Map<number, (reply: Reply) => void>} */
  const listeners = new Map();
  /** @param {Reply} reply */
  const receive = async (reply) => {
    listeners.get(reply.id)?.(reply);
    const { awaits: weights, isToFetch } = reply;
    if (!weights || !isToFetch) return;
    // The file is optional. Without it the coach does its best, and asks again next time.
    send({ weights, file: (await fetchWeights(weights)) ?? "" });
  };

  /**
   * @param {(refused: () => void) => (request: Request) => void} open
   * @returns {Promise<(request: Request) => void>}
   */
  const start = (open) =>
    new Promise((resolve, reject) => {
      listeners.set(0, ({ error }) => (error ? reject(new Error(error)) : resolve(send)));
      const send = open(reject);
    });
  /** @param {string} address */
  const startWorker = (address) => {
    /** @type {Worker | undefined} */
    let worker;
    const started = start((refused) => {
      worker = new Worker(trusted(address));
      worker.onerror = (event) => {
        event.preventDefault();
        refused();
      };
      worker.postMessage(wasm);
      worker.onmessage = (event) => receive(event.data);
      return (request) => worker?.postMessage(request);
    });
    started.catch(() => worker?.terminate());
    return started;
  };

  // A blob works across origins and from disk, the file itself under a strict CSP.
  // It leaves the wasm out, which is quicker to send than to parse again.
  const blob = URL.createObjectURL(
    new Blob([`(${sourceOf("coach")})()`], { type: "text/javascript" }),
  );
  const send = await startWorker(blob)
    .finally(() => URL.revokeObjectURL(blob))
    .catch(() => startWorker(url))
    .catch(() => start(() => serve(wasm, receive)));

  let lastId = 0;
  return (question, { signal, onProgress, onWait } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      const cancel = () => {
        listeners.delete(id);
        send({ id });
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", cancel);
      listeners.set(id, ({ awaits, progress, result, error }) => {
        if (awaits) return onWait?.(awaits);
        if (progress !== undefined) return onProgress?.(progress);
        listeners.delete(id);
        signal?.removeEventListener("abort", cancel);
        if (error) reject(new Error(error));
        else resolve(/** @type {never} */ (result));
      });
      send({ id, question });
    });
}
