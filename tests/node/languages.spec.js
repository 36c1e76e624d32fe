import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, ROOT, test } from "../support/node.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const strings = (tag, name) => JSON.parse(read("www/lang", tag, name));
const rustErrors = strings("en", "errors.json");
const placeholders = (text) => [...new Set(text.match(/\{\d\}/g))].sort();

/** Each key with the placeholders that its text fills. */
const shape = (strings) =>
  Object.entries(strings)
    .map(([key, text]) => [key, text && placeholders(text.other ?? text)])
    .sort();

for (const tag of readdirSync(join(ROOT, "www/lang"))) {
  test(`${tag} has every string, and every plural form that a count can take`, () => {
    for (const name of readdirSync(join(ROOT, "www/lang/en"))) {
      expect(shape(strings(tag, name))).toEqual(shape(strings("en", name)));
      for (const [key, forms] of Object.entries(strings(tag, name))) {
        if (typeof forms === "string") continue;
        const rules = new Intl.PluralRules(tag, {
          type: key.endsWith("Nth") ? "ordinal" : "cardinal",
        });
        const taken = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
        expect(Object.keys(forms), key).toEqual(expect.arrayContaining([...taken]));
        expect(placeholders(Object.values(forms).join()), key).toEqual(placeholders(forms.other));
      }
    }
  });
}

test("Rust finds each of its errors in the English file, on a line that needs no unescaping", () => {
  const codes = [...read("src/error.rs").matchAll(/^ {4}\w+ "([a-z-]+)",$/gm)].map(
    ([, code]) => code,
  );
  const lines = read("www/lang/en/errors.json").matchAll(/^ {2}"([a-z-]+)": "[^"\\]+",?$/gm);
  expect(codes).toContain("cut-off");
  expect([...lines].map(([, code]) => code).sort()).toEqual(codes.sort());
});

// A key's type is the list of English keys, so a computed one is checked by all that it can be.
test("the reference lists every attribute, error code and naming parameter", () => {
  const ownCodes = Object.keys(strings("en", "game.json")).filter((key) => /-|^crashed$/.test(key));
  const quoted = (path, list) =>
    [
      ...read(path)
        .match(list)[1]
        .matchAll(/"(.+?)"/g),
    ].map(([, name]) => name);
  const naming = quoted("crates/app/src/address.rs", /NAMING: .* = &\[([^\]]+)/);
  const attributes = quoted("crates/app/src/attributes/name.rs", /^attributes! \{([^}]+)/m);
  expect([...naming, ...attributes]).toEqual(expect.arrayContaining(["page_id", "share-url"]));
  const names = [...Object.keys(rustErrors), ...ownCodes, ...naming, ...attributes];
  const reference = read("docs/reference.md");
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});

test("every script is ASCII, for a page of any encoding", () => {
  const scripts = readdirSync(join(ROOT, "dist")).filter((name) => name.endsWith(".js"));
  expect(scripts).toContain("2048-lang-ja.js");
  expect(scripts.filter((name) => /\P{ASCII}/u.test(read("dist", name)))).toEqual([]);
});
