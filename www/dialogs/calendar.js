// The days played. Dates are at midnight UTC, whatever the player's zone.
import { h, icon } from "../view/dom.js";

/** @typedef {import("../platform/strings.js").Translate} Translate */
/** @typedef {import("#element").Today} Today */

const DAY = 86_400_000;

/** @param {number} first */
const sevenFrom = (first) => Array.from({ length: 7 }, (_, at) => first + at * DAY);
/** @param {number} time */
const isoOf = (time) => new Date(time).toISOString().slice(0, 10);

/**
 * @param {Translate} t
 * @param {number} first
 */
function weekdays(t, first) {
  /** @type {(time: number, weekday: "narrow" | "long") => string} */
  const name = (time, weekday) => t.date(time, { weekday, timeZone: "UTC" });
  const heads = sevenFrom(first).map((time) =>
    h("th", { scope: "col", "aria-label": name(time, "long") }, name(time, "narrow")),
  );
  return h("tr", {}, ...heads);
}

/**
 * @param {Translate} t
 * @param {Today} today
 * @param {number} time
 */
function dayCell(t, { date, runs }, time) {
  const day = isoOf(time);
  const isPlayed = runs.some(([from, to]) => from <= day && day <= to);
  return h(
    "td",
    { class: isPlayed && "is-played", "aria-current": day === date && "date" },
    `${new Date(time).getUTCDate()}`,
    isPlayed && h("span", { class: "unseen" }, ` ${t("dayPlayed")}`),
  );
}

/**
 * The seven days that end with today.
 * @param {Translate} t
 * @param {Today} today
 */
export function week(t, today) {
  const first = Date.parse(today.date) - 6 * DAY;
  const days = sevenFrom(first).map((time) => dayCell(t, today, time));
  return h("table", { class: "days week" }, weekdays(t, first), h("tr", {}, ...days));
}

/**
 * A month at a time.
 * @param {Translate} t
 * @param {Today} today
 */
export function calendar(t, today) {
  const { date, runs } = today;
  const table = h("table", { class: "days calendar" });
  const title = h("b", { role: "status" });
  const first = new Date(`${date.slice(0, -2)}01`);
  /** @param {number} time */
  const cell = (time) =>
    new Date(time).getUTCMonth() === first.getUTCMonth() ? dayCell(t, today, time) : h("td");
  const paint = () => {
    const month = first.getTime();
    // The puzzles' week runs from Monday to Sunday.
    const monday = month - ((first.getUTCDay() + 6) % 7) * DAY;
    // Always six, so that the buttons stay where they are.
    const weeks = Array.from({ length: 6 }, (_, at) =>
      h("tr", {}, ...sevenFrom(monday + 7 * at * DAY).map(cell)),
    );
    table.replaceChildren(weekdays(t, monday), ...weeks);
    title.textContent = t.date(month, { month: "long", year: "numeric", timeZone: "UTC" });
    table.ariaLabel = title.textContent;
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
