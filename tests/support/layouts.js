// Each kind of board in each of the ways that a blog may lay it out.
import { GAME, LESSON } from "./recipes.js";

const BOARDS = {
  game: GAME.split("\n")[1],
  diagram: LESSON[0],
  puzzle: LESSON[1],
  captions: LESSON[2],
};
/** As it was handed out before. */
const OLD_LINK = /display:grid;grid:[^;]+;padding-bottom:[^"]+/;

const LAYOUTS = {
  block: (board) => board,
  centred: (board) => `<div style="text-align:center"><center>${board}</center></div>`,
  flex: (board) => `<div style="display:flex;justify-content:center">${board}</div>`,
  column: (board) =>
    `<div style="display:flex;flex-direction:column;align-items:center">${board}</div>`,
  grid: (board) => `<div style="display:grid;place-items:center">${board}</div>`,
  float: (board) => `<div style="float:right">${board}</div><br style="clear:both">`,
  table: (board) =>
    `<table style="border-spacing:0"><tr><td style="padding:0">${board}</td></tr></table>`,
  figure: (board) =>
    `<figure style="display:table;margin:auto">${board}<figcaption>A</figcaption></figure>`,
  inline: (board) => `<div style="display:inline-block;vertical-align:top">${board}</div>`,
  columns: (board) => `<div style="width:calc(200% + 1em);columns:2;column-gap:1em">${board}</div>`,
};

/** A post with a section of that width for each. */
export function layoutPost(width, isOld = false) {
  const sections = Object.entries(LAYOUTS).flatMap(([layout, around]) =>
    Object.entries(BOARDS).map(([kind, board]) => {
      const pasted = isOld
        ? board.replace(OLD_LINK, "display:block;height:0;padding-bottom:100%")
        : board;
      return `<section title="${kind} in ${layout}" style="width:${width}px">${around(pasted)}</section>`;
    }),
  );
  return sections.join("");
}

/** Runs in the page. Loads the script, and lists each section whose board is wrong or has moved the post. */
export async function misplaced(width, isOld) {
  const sections = [...document.querySelectorAll("section")];
  const before = sections.map(({ offsetHeight }) => offsetHeight);
  document.head.append(Object.assign(document.createElement("script"), { src: "/2048.js" }));
  await customElements.whenDefined("game-2048");
  const games = sections.map((section) => section.querySelector("game-2048"));
  await Promise.all(games.map((game) => game.ready));
  return sections.flatMap(({ title, offsetHeight }, at) => {
    const [board, game] = [".board", ".game"].map((name) =>
      games[at].shadowRoot.querySelector(name).getBoundingClientRect(),
    );
    const around = title.startsWith("diagram") ? [0, 0] : [16, 168];
    const side = Math.min(width, 480, innerHeight - around[1]) - around[0];
    const errors = [game.width - Math.min(width, 480), board.width - side, board.height - side];
    if (errors.some((error) => Math.abs(error) >= 1))
      return `${title}: ${board.width} in ${game.width}`;
    return isOld || Math.abs(offsetHeight - before[at]) < 1 ? [] : `${title}: the post moved`;
  });
}
