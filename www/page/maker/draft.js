// The maker's draft is one of Embed's: a fresh game, whose goal is its last tile.
import { attributesOf, freshDraft, HOSTED_PAGE } from "../embed/draft.js";
import { keep, kept } from "../embed/kept.js";

/** @typedef {import("../embed/draft.js").Draft} Draft */
/** @typedef {import("../embed/draft.js").Form["t"]} Words */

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
function followSkin(draft) {
  const goal = 2 ** countTiles(draft.skin);
  draft.goal = goal === 1 || goal === 2048 ? "" : `${Math.max(8, goal)}`;
  // Or its link would open in the middle of the player's ordinary game.
  draft.save =
    `own ${draft.skin.name.trim() || draft.skin.labels.join(" ").trim().slice(0, 40)}`.trim();
  return draft;
}

/**
 * Whether it is a starting set in which the author has changed nothing but the colour.
 * @param {Words} t
 * @param {Draft["skin"]} skin
 */
export function isStartingSet(t, skin) {
  const text = (/** @type {Draft["skin"]} */ { name, labels, pictures }) =>
    [name, ...labels, ...pictures].join("");
  return SETS.some((set) => text(withSet(t, set)) === text(skin));
}

/**
 * Without the words that a starting set has left, from a tile on.
 * @param {Words} t
 * @param {Draft["skin"]} skin
 * @param {number} from
 * @param {number} count
 */
export function withoutSet(t, skin, from, count) {
  const sets = SETS.map((set) => withSet(t, set));
  // One picture takes the place of one tile, and a list of all that follow.
  const isReplaced = (/** @type {number} */ at) => at === from || (count > 1 && at > from);
  const labels = skin.labels.map((label, at) =>
    isReplaced(at) && sets.some((set) => set.labels[at] === label) ? "" : label,
  );
  const isRenamed = from === 0 && count > 1 && sets.some(({ name }) => name === skin.name);
  return { ...skin, labels, name: isRenamed ? "" : skin.name };
}

/**
 * @param {import("../../port.js").PagePort} port
 * @param {Words} t
 * @returns {Draft}
 */
export function openMakersDraft(port, t) {
  const fresh = freshDraft(port);
  const own = /** @type {Partial<Draft> | undefined} */ (kept("maker"));
  return followSkin({
    ...fresh,
    kind: "game",
    gameSize: "4",
    skin: countTiles(fresh.skin) > 0 ? fresh.skin : withSet(t, "animals"),
    ...own,
  });
}

/**
 * Returns whether it will outlast the page.
 * @param {Draft} draft
 */
export function keepMakersDraft(draft) {
  const { skin, format, hasCoach } = followSkin(draft);
  return keep("maker", { skin, format, hasCoach });
}

/** @param {Draft} draft */
export function linkTo(draft) {
  return `${HOSTED_PAGE}?${new URLSearchParams(attributesOf(draft))}`;
}
