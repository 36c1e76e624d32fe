// Answers requests in short slices: in a worker that lets a cancellation in, and on the page's own
// thread it keeps the page alive.

import init, { Loader, Reviewer } from "#coach";
import { fromBase64 } from "../platform/base64.js";
import { unlessRefused } from "./refusal.js";

/**
 * @typedef {{ type: "move" | "hint", cells: number[] }
 *   | { type: "review", transcript: import("#element").Transcript }} Question
 * @typedef {{ move: import("#coach").Suggestion, hint: import("#coach").Hint,
 *   review: import("#coach").GameReport }} Answers
 */
/**
 * Without a question, a request cancels the one that has its `id`.
 * @typedef {{ id: number, question?: Question }} Request
 */
/**
 * Id 0 says that the service has started, or failed to.
 * @typedef {{ id: number, progress?: number, result?: unknown, error?: string }} Reply
 */

const SLICE_MILLISECONDS = 10;

/** Lets other tasks run. A timer would add 4 ms each time, and a second in a hidden tab. */
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * @param {() => boolean} step says whether there is more to do
 * @param {() => void} [betweenSlices]
 */
async function inSlices(step, betweenSlices) {
  for (let sliceStart = performance.now(); step(); ) {
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
    betweenSlices?.();
    await breathe();
    sliceStart = performance.now();
  }
}

/** @param {string} wasm */
async function startEngine(wasm) {
  await breathe();
  await init({ module_or_path: fromBase64(wasm) });
  const loader = new Loader();
  await inSlices(() => loader.advance());
  return loader.finish();
}

/**
 * @param {string} wasm as base64
 * @param {(reply: Reply) => void} reply
 */
export function serve(wasm, reply) {
  const starting = startEngine(wasm);
  starting.then(
    () => reply({ id: 0 }),
    (error) => reply({ id: 0, error: `${error}` }),
  );
  /** @type {Set<number>} */
  const wanted = new Set();

  /**
   * @param {number} id
   * @param {Question} question
   */
  const answer = async (id, question) => {
    const engine = await starting;
    await breathe();
    if (!wanted.has(id)) return;
    if (question.type !== "review") {
      const { type, cells } = question;
      return unlessRefused(type === "hint" ? engine.hint(cells) : engine.suggest(cells, "normal"));
    }
    const { size, earlierMoves, turns } = question.transcript;
    const reviewer = new Reviewer(size, earlierMoves, turns);
    try {
      await inSlices(
        () => wanted.has(id) && reviewer.advance(engine),
        () => reply({ id, progress: reviewer.progress() }),
      );
      return wanted.has(id) && reviewer.report();
    } finally {
      reviewer.free();
    }
  };

  return (/** @type {Request} */ { id, question }) => {
    if (!question) return void wanted.delete(id);
    wanted.add(id);
    answer(id, question).then(
      (result) => wanted.delete(id) && reply({ id, result }),
      (error) => wanted.delete(id) && reply({ id, error: `${error}` }),
    );
  };
}
