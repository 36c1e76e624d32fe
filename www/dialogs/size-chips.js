import { chips } from "../view/form.js";

/**
 * A choice among the sizes that have been played, if there are several.
 * @param {import("../platform/strings.js").Translate} t
 * @param {number[]} sizes 0 stands for all of them
 * @param {number} chosen
 * @param {(size: number) => void} choose
 */
export function sizeChips(t, sizes, chosen, choose) {
  const options = sizes.map((size) => ({
    value: `${size}`,
    label: size ? `${size}×${size}` : t("allSizes"),
  }));
  const { element, paint } = chips(
    "sizes",
    () => ({ legend: t("sizes"), chips: options, chosen: `${chosen}` }),
    (size) => choose(Number(size)),
  );
  paint();
  element.firstElementChild?.classList.add("unseen");
  return sizes.filter(Boolean).length > 1 && element;
}
