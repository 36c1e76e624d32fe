import strings from "#strings/coach";
import { translator } from "../platform/strings.js";

/** @typedef {ReturnType<typeof coachWords>} Words */

/** A text with plurals has its forms between bars: those that its language uses, in this order. */
const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/** @param {import("../port.js").Port} port */
export function coachWords(port) {
  const t = translator(strings, port.language, port.t.tile);
  return Object.assign(t, {
    /** @param {import("#coach").Way} direction */
    way: (direction) => port.t(direction),
    /**
     * @param {Parameters<typeof t>[0]} key
     * @param {number} count fills `{0}` and picks the form
     * @param {(string | number)[]} values
     */
    count(key, count, ...values) {
      const rules = new Intl.PluralRules(port.language());
      const used = /** @type {string[]} */ (rules.resolvedOptions().pluralCategories);
      const place = PLURAL_FORMS.filter((form) => used.includes(form)).indexOf(rules.select(count));
      const forms = t(key, t.number(count), ...values).split("|");
      return forms[Math.min(place, forms.length - 1)];
    },
    /**
     * A full-width stop has its space built in.
     * @param {(string | false | null | undefined)[]} sentences
     */
    join: (...sentences) => sentences.filter(Boolean).join(" ").replaceAll("。 ", "。"),
  });
}
