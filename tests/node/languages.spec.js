import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runPackage } from "../../xtask/shell.js";
import { expect, ROOT, test } from "../support/node.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const strings = (tag, name) => JSON.parse(read("www/lang", tag, name));
const rustErrors = Object.fromEntries(
  [...read("src/error.rs").matchAll(/^ {4}\w+ "([a-z-]+)" "(.+)",$/gm)].map((match) =>
    match.slice(1),
  ),
);

/** Each key with the placeholders that its text fills. */
const shape = (strings) =>
  Object.fromEntries(
    Object.entries(strings).map(([key, text]) => [
      key,
      text && [...new Set((text.other ?? text).match(/\{\d\}/g))].sort(),
    ]),
  );

for (const tag of readdirSync(join(ROOT, "www/lang")).filter((tag) => tag !== "en")) {
  test(`${tag} has every string, Rust's errors included`, () => {
    expect(rustErrors).toHaveProperty("cut-off");
    for (const name of readdirSync(join(ROOT, "www/lang/en"))) {
      const english = { ...strings("en", name), ...(name === "game.json" && rustErrors) };
      expect(shape(strings(tag, name))).toEqual(shape(english));
    }
  });
}

// A key's type is the list of English keys, so a computed one is checked by all that it can be.
test("every string that the code names exists", () => {
  expect(() => runPackage("typescript/bin/tsc", ["-p", "www"])).not.toThrow();
});

test("the reference lists every attribute, error code and naming parameter", () => {
  const ownCodes = Object.keys(strings("en", "game.json")).filter((key) => /-|^crashed$/.test(key));
  const quoted = (path, list) =>
    [
      ...read(path)
        .match(list)[1]
        .matchAll(/"(.+?)"/g),
    ].map(([, name]) => name);
  const naming = quoted("src/format/names.rs", /NAMING: .* = &\[([^\]]+)/);
  const attributes = quoted("src/controller/attributes/name.rs", /^attributes! \{([^}]+)/m);
  expect([...naming, ...attributes]).toEqual(expect.arrayContaining(["page_id", "share-url"]));
  const names = [...Object.keys(rustErrors), ...ownCodes, ...naming, ...attributes];
  const reference = read("docs/reference.md");
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});
