// The maker's draft is one of Embed's: a fresh game, whose goal is its last tile.
import { attributesOf, freshDraft, HOSTED_PAGE } from "../embed/draft.js";
import { DraftStore } from "../embed/store.js";

/** @typedef {import("../embed/draft.js").Draft} Draft */
/** @typedef {import("../embed/draft.js").Skin} Skin */
/** @typedef {import("../embed/form.js").Words} Words */

export const store = new DraftStore("maker", ({ skin, ...rest }) => ({
  ...skin,
  ...rest,
  isSample: false,
}));

const COLORS = {
  elements: "#1f7ac2",
  animals: "#3c9a4e",
  food: "#e2582b",
  space: "#7048c8",
  blank: "#d1314f",
};
export const SETS = /** @type {(keyof typeof COLORS)[]} */ (Object.keys(COLORS));

/**
 * @param {Words} t
 * @param {keyof typeof COLORS} set
 * @returns {Skin}
 */
export function withSet(t, set) {
  if (set === "blank") return { name: "", color: COLORS.blank, labels: [], pictures: [] };
  return {
    name: t(`${set}Set`),
    color: COLORS[set],
    labels: t(`${set}Labels`).split(","),
    pictures: [],
  };
}

/** @param {Skin} skin */
export function countTiles({ labels, pictures }) {
  const all = Array.from({ length: Math.max(labels.length, pictures.length) });
  return all.map((_, at) => Boolean(labels[at]?.trim() || pictures[at])).lastIndexOf(true) + 1;
}

/**
 * Gives it the goal and the save that follow from its tiles.
 * @param {import("../embed/form.js").Form} form
 */
export function followTiles({ draft, port }) {
  const count = countTiles(draft);
  draft.goal = count === 0 || count === 11 ? "" : `${Math.max(8, 2 ** count)}`;
  const tiles = Array.from({ length: count }, (_, at) => [
    draft.labels[at]?.trim() ?? "",
    draft.pictures[at] ?? "",
  ]);
  // Or its link would open in the middle of another game.
  draft.save = `own ${port.query((game) => game.digest(JSON.stringify([draft.name.trim(), tiles])))}`;
}

/**
 * The first change also stores what the draft began with, which next time may not be on screen.
 * @param {import("../embed/form.js").Form} form
 * @param {Partial<Draft>} changes
 * @param {string} [kind] of step
 */
export function changeSkin({ draft, change }, changes, kind) {
  const { name, color, labels, pictures, isSample } = draft;
  if (!store.read().fields.labels) store.write({ name, color, labels, pictures, isSample });
  change(changes, kind);
}

/**
 * What goes when the author's own tiles come: the whole of the sample, and of a set what they replace.
 * @param {import("../embed/form.js").Form} form
 * @param {number} from the first tile that is replaced
 * @param {boolean} isList it replaces all that follow too
 */
export function withoutSet({ draft, t }, from, isList) {
  const sets = SETS.map((set) => withSet(t, set));
  const isReplaced = (/** @type {number} */ at) =>
    draft.isSample || at === from || (isList && at > from);
  const labels = draft.labels.map((label, at) =>
    isReplaced(at) && sets.some((set) => set.labels[at] === label) ? "" : label,
  );
  const isRenamed =
    (draft.isSample || (from === 0 && isList)) && sets.some(({ name }) => name === draft.name);
  return {
    labels: draft.isSample ? [] : labels,
    name: isRenamed ? "" : draft.name,
    isSample: false,
  };
}

/**
 * @param {import("../../port.js").PagePort} port
 * @param {Words} t
 * @returns {Draft}
 */
export function openMakersDraft(port, t) {
  // A set that was only looked at does not take the place of the author's own game.
  const last = store.read().steps.at(-1);
  if (last?.kind === "set" && !last.before.isSample) store.undo();
  const fresh = freshDraft(port);
  const isSample = countTiles(fresh) === 0;
  const start = isSample && withSet(t, "animals");
  return { ...fresh, ...start, isSample, ...store.read().fields, kind: "game", gameSize: "4" };
}

/** @param {Draft} draft */
export function linkTo(draft) {
  return `${HOSTED_PAGE}?${new URLSearchParams(attributesOf(draft))}`;
}
