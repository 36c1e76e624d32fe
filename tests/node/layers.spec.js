// The shape that docs/architecture.md describes.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, ROOT, test } from "../support/node.js";

const sources = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => ending.test(file))
    .map((file) => join(ROOT, folder, file));

/** Type imports in JSDoc count too. */
function jsImports(file) {
  const named = readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)\.js"/g);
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
  const top = file.includes("/bin/") ? dirname(file) : root;
  return [
    ...paths.flatMap(([, from, path, list = ""]) =>
      list
        .split(",")
        .map((item) => deepest(from === "crate" ? top : parent, (path + item.trim()).split("::"))),
    ),
    ...own.map(([, name]) => deepest(dirname(file), [name])),
  ].filter((other) => other !== file && !file.includes("/bridge/"));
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
  for (const folder of ["src", "coach/src"]) {
    expect(findCircle(sources(folder, /\.rs$/), rustImports)).toBeUndefined();
  }
});

test("each folder depends only on those before it", () => {
  for (const [top, order, imports] of [
    ["src", ["bridge", "format", "saves", "controller", "web"], rustImports],
    ["www", ["platform", "view", "input", "dialogs", "element", "page"], jsImports],
  ]) {
    const level = (file) => order.indexOf(relative(join(ROOT, top), file).split("/")[0]);
    const upward = sources(top, /\.(rs|js)$/)
      .filter((file) => !/(lib\.rs|index\.js)$|www\/(coach|modules)\//.test(file))
      .filter((file) => imports(file).some((other) => level(other) > level(file)));
    expect(upward).toEqual([]);
  }
});

test("only the shim calls the controller, and no JS lives among the Rust", () => {
  const callers = sources("www", /\.js$/).filter((file) =>
    /import \{[^}]*Controller[^}]*\} from "#element"/.test(readFileSync(file, "utf8")),
  );
  expect(callers).toEqual([join(ROOT, "www/element/shim.js")]);
  expect(sources("src", /\.js$/)).toEqual([]);
});
