// The days played, a month at a time. Dates are at midnight UTC, whatever the player's zone.
import { h, icon } from "../view/dom.js";

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const DAY = 86_400_000;

/**
 * @param {import("../platform/strings.js").Translate} t
 * @param {import("#element").Today} today
 */
export function calendar(t, { date, runs }) {
  const table = h("table", { class: "calendar" });
  const title = h("b", { role: "status" });
  const first = new Date(`${date.slice(0, -2)}01`);
  /**
   * @param {number} time
   * @param {Intl.DateTimeFormatOptions} style
   */
  const name = (time, style) => t.date(time, { ...style, timeZone: "UTC" });
  const isoOf = (/** @type {number} */ time) => new Date(time).toISOString().slice(0, 10);

  /** @param {number} time */
  const cell = (time) => {
    if (new Date(time).getUTCMonth() !== first.getUTCMonth()) return h("td");
    const day = isoOf(time);
    const isPlayed = runs.some(([from, to]) => from <= day && day <= to);
    return h(
      "td",
      { class: isPlayed && "is-played", "aria-current": day === date && "date" },
      `${new Date(time).getUTCDate()}`,
      isPlayed && h("span", { class: "unseen" }, ` ${t("dayPlayed")}`),
    );
  };
  const paint = () => {
    const month = first.getTime();
    // The puzzles' week runs from Monday to Sunday.
    const monday = month - ((first.getUTCDay() + 6) % 7) * DAY;
    const heads = WEEK.map((at) =>
      h("th", { scope: "col" }, name(monday + at * DAY, { weekday: "short" })),
    );
    // Always six, so that the buttons stay where they are.
    const weeks = Array.from({ length: 6 }, (_, week) =>
      h("tr", {}, ...WEEK.map((at) => cell(monday + (7 * week + at) * DAY))),
    );
    table.replaceChildren(h("tr", {}, ...heads), ...weeks);
    table.ariaLabel = title.textContent = name(month, { month: "long", year: "numeric" });
    earlier.ariaDisabled = `${!runs.some(([from]) => from < isoOf(month))}`;
    later.ariaDisabled = `${isoOf(month).slice(0, 7) === date.slice(0, 7)}`;
  };
  /** @param {1 | -1} months */
  const turner = (months) => {
    const onclick = () => {
      if (control.ariaDisabled === "true") return;
      first.setUTCMonth(first.getUTCMonth() + months);
      paint();
    };
    const label = t(months < 0 ? "earlierMonth" : "laterMonth");
    /** @type {HTMLElement} */
    const control = h(
      "button",
      { class: "quiet", "aria-label": label, onclick },
      icon(months < 0 ? "left" : "right"),
    );
    return control;
  };
  const [earlier, later] = [turner(-1), turner(1)];
  paint();
  return h("div", {}, h("div", { class: "heading" }, earlier, title, later), table);
}
