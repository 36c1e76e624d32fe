// Answers requests in short slices: in a worker that lets a cancellation in, and on the page's own
// thread it keeps the page alive.

import init, { Engine, Reviewer, Unpacker } from "#coach";
import { fromBase64 } from "../platform/base64.js";
import { unlessRefused } from "./refusal.js";

/**
 * @typedef {{ type: "move", cells: number[], isFirst: boolean } | { type: "hint", cells: number[], goal: number }
 *   | { type: "review", transcript: import("#element").Transcript } | { type: "course" }} Question
 * @typedef {{ move: import("#coach").Suggestion, hint: import("#coach").Hint,
 *   review: import("#coach").GameReport, course: { lessons: import("#coach").Course } }} Answers
 */
/**
 * Without a question, a request cancels the one that has its `id`.
 * `file` has the weights as base64, or is empty if they could not be had.
 * @typedef {{ id: number, question?: Question } | { weights: Weights, file: string }} Request
 */
/**
 * Id 0 says that the service has started, or failed to.
 * @typedef {{ id: number, awaits?: Weights, isToFetch?: boolean, progress?: number, result?: unknown, error?: string }} Reply
 */

/** @typedef {import("#coach").Weights} Weights */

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
 * @param {Weights} name
 * @param {string} file
 */
async function hire(engine, name, file) {
  const weights = new Unpacker(name, fromBase64(file));
  await inSlices(() => weights.advance());
  engine.hire(weights);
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
  /** @type {Map<Weights, (file: string) => void>} */
  const receivers = new Map();
  /** @type {Map<Weights, Promise<unknown>>} */
  const hirings = new Map();
  /**
   * Settles once they are in use, or have failed to come. The next call then tries again.
   * @param {Weights | undefined} name
   * @param {number} id
   */
  const obtain = (name, id) => {
    if (!name) return;
    reply({ id, awaits: name, isToFetch: !hirings.has(name) });
    const hiring =
      hirings.get(name) ??
      new Promise((resolve) => receivers.set(name, resolve)).then(async (file) => {
        if (file) await hire(await starting, name, file);
        hirings.delete(name);
      });
    hirings.set(name, hiring);
    return hiring;
  };
  /** @param {Weights | undefined} lacking */
  const judge = (lacking) => ({ isStandIn: Boolean(lacking && !hirings.has(lacking)) });

  /**
   * @param {number} id
   * @param {Question} question
   */
  const answer = async (id, question) => {
    const engine = await starting;
    await breathe();
    if (!wanted.has(id)) return;
    if (question.type === "course") return { lessons: engine.course() };
    if (question.type === "move") {
      const lacking = engine.lacks(question.cells, "normal");
      // Autoplay does not wait: another judge plays until they have come.
      if (question.isFirst) obtain(lacking, id);
      return { ...unlessRefused(engine.suggest(question.cells, "normal")), ...judge(lacking) };
    }
    if (question.type === "hint") {
      const lacking = () => engine.lacks(question.cells, "teach");
      await obtain(lacking(), id);
      return { ...unlessRefused(engine.hint(question.cells, question.goal)), ...judge(lacking()) };
    }
    const { size, goal, earlierMoves, turns } = question.transcript;
    const reviewer = new Reviewer(size, goal, earlierMoves, turns);
    try {
      await obtain(reviewer.lacks(engine), id);
      const by = judge(reviewer.lacks(engine));
      await inSlices(
        () => wanted.has(id) && reviewer.advance(engine),
        () => reply({ id, progress: reviewer.progress() }),
      );
      return wanted.has(id) && { ...reviewer.report(), ...by };
    } finally {
      reviewer.free();
    }
  };

  return (/** @type {Request} */ request) => {
    if ("weights" in request) return receivers.get(request.weights)?.(request.file);
    const { id, question } = request;
    if (!question) return void wanted.delete(id);
    wanted.add(id);
    answer(id, question).then(
      (result) => wanted.delete(id) && reply({ id, result }),
      (error) => wanted.delete(id) && reply({ id, error: `${error}` }),
    );
  };
}
