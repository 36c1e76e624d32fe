// The maker's draft is one of Embed's: a fresh game, whose goal is its last tile.
import { freshDraft } from "../embed/draft.js";
import { keep, kept } from "../embed/kept.js";

/** @typedef {import("../embed/draft.js").Draft} Draft */
/** @typedef {import("../embed/form.js").Form["t"]} Words */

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
 * @returns {Draft["skin"]}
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

/** @param {Draft["skin"]} skin */
export function countTiles({ labels, pictures }) {
  const all = Array.from({ length: Math.max(labels.length, pictures.length) });
  return all.map((_, at) => Boolean(labels[at]?.trim() || pictures[at])).lastIndexOf(true) + 1;
}

/** @param {Draft} draft */
function aimAtLastTile(draft) {
  const goal = 2 ** countTiles(draft.skin);
  draft.goal = goal === 1 || goal === 2048 ? "" : `${Math.max(8, goal)}`;
  return draft;
}

/**
 * @param {import("../../port.js").Port} port
 * @param {Words} t
 * @returns {Draft}
 */
export function openMakersDraft(port, t) {
  const own = /** @type {Partial<Draft> | undefined} */ (kept("maker"));
  return aimAtLastTile({
    ...freshDraft(port),
    kind: "game",
    gameSize: "4",
    skin: withSet(t, "animals"),
    ...own,
  });
}

/**
 * Returns whether it will outlast the page.
 * @param {Draft} draft
 */
export function keepMakersDraft(draft) {
  const { skin, format, hasCoach } = aimAtLastTile(draft);
  return keep("maker", { skin, format, hasCoach });
}
