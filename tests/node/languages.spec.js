import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, ROOT, test } from "../support/fixtures.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const english = JSON.parse(read("www/lang/en.json"));
const rustErrors = [...read("src/error.rs").matchAll(/^ {4}\w+ "([a-z-]+)" "(.+)",$/gm)];

/** Each key with the placeholders that its text fills. */
const shape = (strings) =>
  Object.fromEntries(
    Object.entries(strings).map(([key, text]) => [
      key,
      text && [...new Set(text.match(/\{\d\}/g))].sort(),
    ]),
  );

for (const file of readdirSync(join(ROOT, "www/lang")).filter((file) => file !== "en.json")) {
  test(`${file} has every string, Rust's errors included`, () => {
    const strings = JSON.parse(read("www/lang", file));
    const errors = Object.fromEntries(rustErrors.map(([, code, message]) => [code, message]));
    expect(errors).toHaveProperty("cut-off");
    expect(shape(strings.game)).toEqual(shape({ ...english.game, ...errors }));
    expect(shape(strings.coach)).toEqual(shape(english.coach));
    expect(shape(strings.page)).toEqual(shape(english.page));
  });
}

test("every string that the code names exists", () => {
  const known = Object.values(english).flatMap(Object.keys);
  const sources = readdirSync(join(ROOT, "www"), { recursive: true }).filter((file) =>
    file.endsWith(".js"),
  );
  const named = sources.flatMap((file) =>
    [
      ...read("www", file).matchAll(
        /\b(?:t|control|action|item)\("([\w-]+)"|gameError\([\w.#]+, "([\w-]+)"/g,
      ),
    ].map((match) => match[1] ?? match[2]),
  );
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((key) => !known.includes(key))).toEqual([]);
});
