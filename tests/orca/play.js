// Plays under Orca with real keys, prints what it says, and fails on a phrase missed or doubled.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { ROOT } from "../../xtask/shell.js";
import { Desktop } from "./desktop.js";

/** Of each page. Whether Orca passes the arrow keys on is settled in a race with the load. */
const LOADS = 8;
const MOVED = /New [24] at row|is blocked/;
const HOW = "B speaks the board";
const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8">';
const PAGES = {
  "/blank": `${HEAD}<title>Blank</title><p>Nothing yet.`,
  "/post": `${HEAD}<title>Post</title><script src="2048.js" defer></script>
    <p><a href="/">Before</a></p><game-2048></game-2048><p><a href="/">After</a></p>`,
};

const SLOW = "/?seed=slow";

/** As on a slow line, where the board has the focus long before the wasm comes. */
function sendSlowly(response) {
  const page = readFileSync(join(ROOT, "dist/index.html"), "utf8");
  const wasm = page.indexOf('<script data-game-part="wasm"');
  response.writeHead(200, { "content-type": "text/html" }).write(page.slice(0, wasm));
  setTimeout(() => response.end(page.slice(wasm)), 2000);
}

// F5 leads to `wanted`, so that pages change with no driver inside the browser.
let wanted = "/blank";
const files = sirv(join(ROOT, "dist"), { dev: true });
const server = createServer((request, response) => {
  const { url, headers } = request;
  const kind = headers["sec-fetch-dest"];
  if (kind === "serviceworker") response.writeHead(404).end();
  else if (kind === "document" && url !== wanted) {
    response.writeHead(302, { location: wanted }).end();
  } else if (PAGES[url]) response.writeHead(200, { "content-type": "text/html" }).end(PAGES[url]);
  else if (url === SLOW) sendSlowly(response);
  else files(request, response);
});
await once(server.listen(0, "127.0.0.1"), "listening");

const desktop = new Desktop();
const count = (said, phrase) => said.split(phrase).length - 1;

function check(said, phrase, most = 1) {
  if (count(said, phrase) === 0) throw new Error(`Not spoken: ${phrase}`);
  if (count(said, phrase) > most) throw new Error(`Doubled: ${phrase}`);
}

async function hear(key, phrases) {
  desktop.press(key);
  const said = await desktop.listen((said) => phrases.every((phrase) => count(said, phrase)));
  console.log(`  ${key.padEnd(10)} ${said}`);
  return said;
}

/** Presses a key, after which each phrase must be spoken once. */
async function press(key, ...phrases) {
  const said = await hear(key, phrases);
  for (const phrase of phrases) check(said, phrase);
  return said;
}

/** Orca may start over while a page loads, so here a phrase may be repeated. */
async function load(path, phrase) {
  wanted = path;
  check(await hear("F5", [phrase]), phrase, Infinity);
}

async function pressUntil(key, phrase) {
  let said = "";
  for (let tries = 0; tries < 50 && !count(said, phrase); tries++) said = await hear(key, [/\w/]);
  check(said, phrase);
}

async function tabThrough(...names) {
  for (const name of names) await press("Tab", name);
}

async function openMenu() {
  await tabThrough("Undo", "Hint", "Daily", "New game", "Menu");
  await press("Return", "Menu");
  await tabThrough("Close", "Learn", "Past games");
}

async function post() {
  await load("/post", /Finished loading Post|Before/);
  // Orca is reading the post, which moves the focus. A key stops it, and its last moves come late.
  await hear("ctrl", []);
  await hear("ctrl+Home", ["Before"]);
  await press("ctrl+Home", "Before");
  await press("Tab", "Board", HOW);
  await press("Right", MOVED);
  // Which also leaves Orca in browse mode, so that the next load has to earn its focus mode.
  await tabThrough("Undo");
}

async function standalone(path = "/?seed=loads") {
  await load(path, HOW);
  await press("Right", MOVED);
  await tabThrough("Undo");
}

const slowLine = () => standalone(SLOW);

async function restOfPost() {
  await post();
  await tabThrough("Hint", "Daily", "New game", "Menu");
  await press("Return", "Menu");
  await press("Escape", "Menu");
  await tabThrough("After");
}

async function win() {
  await load("/?position=1024+1024+.+./.+.+.+./.+.+.+./.+.+.+8", HOW);
  await press("1", "Row 1: 1024, 1024, empty, empty.");
  await press("b", "Row 4: empty, empty, empty, 8. Score 0.");
  await press("Left", "Merged 2048.", "You made 2048!");
  await press("Return", "Next: 4096.");
  await tabThrough("Undo");
  await press("shift+Tab", "Board", "Score 2,048.", HOW);
  await press("u", "Undone.");
  await press("question", /Keys\s+Move/, "Speak a row");
  await pressUntil("Down", "Move");
  await press("Escape", "Board", HOW);
}

async function explore() {
  await load("/?position=2+4+8/16+.+32/64+128+.", HOW);
  // Orca's own key for browse mode, where the arrows read.
  await press("Insert+a", "Browse mode");
  await pressUntil("Down", /16\W+empty\W+32/);
  await press("Down", /64\W+128\W+empty/);
}

async function wholeGame() {
  await load("/", HOW);
  await openMenu();
  await tabThrough("Share", "Board size 4×4");
  await press("Return", "Board size");
  await tabThrough("Close", "3×3", "4×4 toggle button pressed");
  await press("shift+Tab", "3×3 toggle button not pressed");
  await press("Return", "Start of a game, 3 by 3.");
  await tabThrough("Undo");
  await press("shift+Tab", "Board", "3 rows 3 columns", "1 to 3 a row");
  let said = "";
  for (let turn = 0; !said.includes("Game over"); turn++) {
    said = await press(["Left", "Down", "Right", "Up"][turn % 4], MOVED);
  }
  check(said, /Score \d+\. Game over: no moves left\. Top tile \d+\. New best/);
  await load("/", "Game over");
  await press("Left", "no moves left. Top tile");
  await tabThrough("Undo", "Hint", "Daily", "New game", "Menu");
  await pressUntil("Tab", "Play again");
  await press("Return", "Start of a game, 3 by 3.", "Score 0.", "Your last game is saved.");
}

async function dialogs() {
  await load("/", HOW);
  await openMenu();
  await press("Return", "Past games");
  await tabThrough("Close");
  await pressUntil("Tab", "Delete");
  await press("Return", "Deleted.");
  await press("Return", "Restored.");
  await press("Escape", "Menu");
  await press("Return", "Menu");
  await tabThrough("Close", "Learn", "Past games", "Share");
  await press("Return", "Share");
  await tabThrough("Close", "Same start");
  await press("Return", "Copied.");
  await press("Escape", "Menu");
  await press("Return", "Menu");
  await tabThrough("Close", "Learn", "Past games");
  await press("Return", "Past games");
  await pressUntil("Tab", "Import");
  await press("Return", "entry");
  await press("Escape", "Menu");
}

async function embed() {
  await load("/?position=4+4+8/.+.+./.+.+.", HOW);
  await openMenu();
  await pressUntil("Tab", "Embed");
  await press("Return", /Embed\b/);
  await tabThrough("Close", "Game");
  // Among radio buttons Orca keeps the arrows, which then read and do not choose.
  await pressUntil("Right", "Puzzle");
  await press("space", "This puzzle can be solved.");
  await tabThrough("Choose a tile", "Row 1, column 1: 4");
  await press("Right", "Row 1, column 2: 4");
  await press("space", "Row 1, column 2: 2", "no solution");
  await press("Escape", "Menu");
}

process.on("exit", () => desktop.stop());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
const [browser] = process.argv.slice(2);
await desktop.start(browser, `http://127.0.0.1:${server.address().port}${wanted}`);
await desktop.listen((said) => said.includes("Finished loading Blank"), 60_000);
const loads = Array.from({ length: LOADS }, () => [post, standalone]).flat();
const scenes = [...loads, slowLine, restOfPost, explore, win, wholeGame, dialogs, embed];
let failed = 0;
for (const scene of scenes) {
  console.log(`\n${scene.name}`);
  await scene().catch((error) => {
    console.log(`FAILED ${error.message}`);
    failed++;
  });
}
console.log(`\n${browser}: ${scenes.length - failed} of ${scenes.length} scenes passed`);
await desktop.stop();
process.exit(failed ? 1 : 0);
