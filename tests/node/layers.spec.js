// The shape that docs/architecture.md describes.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, ROOT, test } from "../support/node.js";

const sources = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => ending.test(file))
    .map((file) => join(ROOT, folder, file));

/** Type imports in JSDoc count too. */
function jsImports(file) {
  const named = readFileSync(file, "utf8").matchAll(/(?:from |import |import\()"(\.[^"]+)\.js"/g);
  return [...named].map(([, path]) =>
    [".js", ".d.ts"].map((ending) => join(dirname(file), path + ending)).find(existsSync),
  );
}

/** The deepest module that each path names. An item of the crate's root leads to `lib.rs`. */
function rustImports(file) {
  const root = `${file.slice(0, file.lastIndexOf("/src/"))}/src`;
  const parent = file.endsWith("mod.rs") ? dirname(dirname(file)) : dirname(file);
  const code = readFileSync(file, "utf8").replace(/\/\/.*/g, "");
  const paths = [...code.matchAll(/\b(crate|super)::([\w:]*)(?:\{([^}]*)\})?/g)];
  const own = /(mod|lib)\.rs$/.test(file) ? [...code.matchAll(/use (\w+)::/g)] : [];
  const deepest = (folder, [name, ...rest]) => {
    if (existsSync(join(folder, `${name}.rs`))) return join(folder, `${name}.rs`);
    if (name && existsSync(join(folder, name, "mod.rs"))) return deepest(join(folder, name), rest);
    return ["mod.rs", "lib.rs", "main.rs"].map((name) => join(folder, name)).find(existsSync);
  };
  return [
    ...paths.flatMap(([, from, path, list = ""]) =>
      list
        .split(",")
        .map((item) => deepest(from === "crate" ? root : parent, (path + item.trim()).split("::"))),
    ),
    ...own.map(([, name]) => deepest(dirname(file), [name])),
  ].filter((other) => other !== file);
}

/** What ends up in a script: no types. */
function jsCodeImports(file) {
  const named = readFileSync(file, "utf8").matchAll(/^(?:import|export|\}) .*?"(\.[^"]+\.js)";$/gm);
  return [...named].map(([, path]) => join(dirname(file), path));
}

/** These keep nothing between calls, so a script other than the element's may have its own copy. */
const TOOLKIT = [
  "platform/attribute-names.js",
  "platform/base64.js",
  "platform/clock.js",
  "platform/errors.js",
  "platform/storage.js",
  "platform/strings.js",
  "platform/late-scripts.js",
  "platform/export.js",
  "view/board.js",
  "view/board-editor.js",
  "view/form.js",
  "view/game-row.js",
  "view/dom.js",
  "view/fields.js",
  "view/fit.js",
  "view/situation.js",
  "input/keys.js",
  "input/swipe.js",
];

/** What each folder or top file may import besides itself. One that is not listed may import nothing. */
const ALLOWED = {
  view: ["platform/"],
  input: ["platform/", "view/feel.js"],
  dialogs: ["platform/", "view/"],
  element: ["platform/", "view/", "input/", "dialogs/"],
  "index.js": ["element/element.js"],
  // Each of the others is in a script of its own.
  coach: TOOLKIT,
  page: [...TOOLKIT, "offline/names.js"],
  modules: [...TOOLKIT, "coach/refusal.js"],
};

/** Each import that `ALLOWED` lacks. */
function trespasses(files, imports) {
  const name = (file) => relative(join(ROOT, "www"), file).replaceAll(sep, "/");
  return files.flatMap((file) => {
    const [owner] = name(file).split("/");
    const allowed = [`${owner}/`, ...(ALLOWED[owner] ?? [])];
    return imports(file)
      .filter((other) => !allowed.some((start) => name(other).startsWith(start)))
      .map((other) => `${name(file)} imports ${name(other)}`);
  });
}

function findCircle(files, imports) {
  const cleared = new Set();
  const walk = (file, trail) => {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    if (cleared.has(file)) return;
    cleared.add(file);
    return imports(file)
      .map((next) => walk(next, [...trail, file]))
      .find(Boolean);
  };
  return files
    .map((file) => walk(file, []))
    .find(Boolean)
    ?.map((file) => relative(ROOT, file));
}

test("no import runs in a circle", () => {
  expect(findCircle(["a"], (file) => (file === "a" ? ["b"] : ["a"]))).toHaveLength(3);
  expect(findCircle(sources("www", /\.[jt]s$/), jsImports)).toBeUndefined();
  for (const folder of ["src", "crates/app/src", "crates/coach/src"]) {
    expect(findCircle(sources(folder, /\.rs$/), rustImports)).toBeUndefined();
  }
});

test("each folder imports only what it may", () => {
  const saves = "crates/app/src/saves";
  expect(
    sources(saves, /\.rs$/)
      .flatMap(rustImports)
      .filter((file) => !file.includes(saves)),
  ).toEqual([]);
  expect(trespasses(sources("www", /\.js$/), jsCodeImports)).toEqual([]);
});

test("an import against the grain, or past the port, is caught", () => {
  for (const [from, to] of [
    ["platform/wasm.js", "coach/coach.js"],
    ["page/index.js", "element/attributes.js"],
    ["coach/hint.js", "platform/settings.js"],
    ["newcomer/index.js", "view/dom.js"],
  ]) {
    const found = trespasses([join(ROOT, "www", from)], () => [join(ROOT, "www", to)]);
    expect(found).toEqual([`${from} imports ${to}`]);
  }
  expect(jsCodeImports(join(ROOT, "www/index.js"))).toEqual([join(ROOT, "www/element/element.js")]);
});

test("the page's and the coach's scripts do not look into the element's shadow tree", () => {
  const files = ["www/page", "www/coach"].flatMap((folder) => sources(folder, /\.js$/));
  expect(files.filter((file) => readFileSync(file, "utf8").includes("shadowRoot"))).toEqual([]);
});

test("only the guard makes a controller, and no JS lives among the Rust", () => {
  const callers = sources("www", /\.js$/).filter((file) =>
    /import \{[^}]*Controller[^}]*\} from "#element"/.test(readFileSync(file, "utf8")),
  );
  expect(callers).toEqual([join(ROOT, "www/element/guard.js")]);
  expect(sources("src", /\.js$/)).toEqual([]);
});
