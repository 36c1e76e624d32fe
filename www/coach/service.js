// Answers requests in short slices: in a worker that lets a cancellation in, and on the page's own
// thread it keeps the page alive.

import init, { Engine, Expert, Reviewer } from "#coach";
import { fromBase64 } from "../platform/base64.js";
import { unlessRefused } from "./refusal.js";

/**
 * @typedef {{ type: "move", cells: number[] } | { type: "hint", cells: number[], goal: number }
 *   | { type: "review", transcript: import("#element").Transcript }} Question
 * @typedef {{ move: import("#coach").Suggestion, hint: import("#coach").Hint,
 *   review: import("#coach").GameReport }} Answers
 */
/**
 * Without a question, a request cancels the one that has its `id`.
 * `expert` is its weights as base64, or empty if they could not be had.
 * @typedef {{ id: number, question?: Question } | { expert: string }} Request
 */
/**
 * Id 0 says that the service has started, or failed to.
 * @typedef {{ id: number, wantsExpert?: "fetch" | "coming", progress?: number, result?: unknown, error?: string }} Reply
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
  return new Engine();
}

/**
 * @param {Engine} engine
 * @param {string} weights
 */
async function hire(engine, weights) {
  const expert = new Expert(fromBase64(weights));
  await inSlices(() => expert.advance());
  engine.hire(expert);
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
  /** @type {(weights: string) => void} */
  let receiveExpert;
  /** @type {Promise<void> | undefined} */
  let hiring;
  let hasAskedForExpert = false;
  /** @param {number} id */
  const askForExpert = (id) => {
    hasAskedForExpert = true;
    reply({ id, wantsExpert: hiring ? "coming" : "fetch" });
    hiring ??= new Promise((resolve) => {
      receiveExpert = resolve;
    }).then(async (weights) => {
      if (weights) await hire(await starting, weights);
      hiring = undefined;
    });
    return hiring;
  };

  /**
   * @param {number} id
   * @param {Question} question
   */
  const answer = async (id, question) => {
    const engine = await starting;
    await breathe();
    if (!wanted.has(id)) return;
    if (question.type === "move") {
      // Autoplay does not wait: the teacher plays until the expert has come.
      if (!hasAskedForExpert && engine.wantsExpert(question.cells, "normal")) askForExpert(id);
      return unlessRefused(engine.suggest(question.cells, "normal"));
    }
    if (question.type === "hint") {
      if (engine.wantsExpert(question.cells, "teach")) await askForExpert(id);
      return unlessRefused(engine.hint(question.cells, question.goal));
    }
    const { size, goal, earlierMoves, turns } = question.transcript;
    const reviewer = new Reviewer(size, goal, earlierMoves, turns);
    try {
      if (reviewer.wantsExpert(engine)) await askForExpert(id);
      await inSlices(
        () => wanted.has(id) && reviewer.advance(engine),
        () => reply({ id, progress: reviewer.progress() }),
      );
      return wanted.has(id) && reviewer.report();
    } finally {
      reviewer.free();
    }
  };

  return (/** @type {Request} */ request) => {
    if ("expert" in request) return receiveExpert(request.expert);
    const { id, question } = request;
    if (!question) return void wanted.delete(id);
    wanted.add(id);
    answer(id, question).then(
      (result) => wanted.delete(id) && reply({ id, result }),
      (error) => wanted.delete(id) && reply({ id, error: `${error}` }),
    );
  };
}
