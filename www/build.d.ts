// What xtask/bundle.js supplies, and what TypeScript's DOM library lacks.

/** The tags of the folders in `www/lang`. */
declare const LANGUAGES: string[];
/** Those that need no file of their own. */
declare const BUILT_IN_LANGUAGES: string[];
/** What each calls itself. */
declare const LANGUAGE_NAMES: Record<string, string>;
/** Tells one build from another: a hash of its sources. */
declare const BUILD: string;
/** A hash of the expert's weights, which outlast many builds. */
declare const EXPERT: string;

type Strings<English> = import("./platform/strings.js").Strings<keyof English & string>;
declare module "#strings/coach" {
  const strings: Strings<typeof import("./lang/en/coach.json")>;
  export default strings;
}
declare module "#strings/embed" {
  const strings: Strings<typeof import("./lang/en/embed.json")>;
  export default strings;
}
declare module "#strings/page" {
  const strings: Strings<typeof import("./lang/en/page.json")>;
  export default strings;
}

declare module "#strings/game" {
  const strings: Strings<typeof import("./lang/en/game.json")>;
  export default strings;
}
/** The one-file page without the text of its scripts, which goes between these pieces. */
declare module "#page-markup" {
  const pieces: string[];
  export default pieces;
}
declare module "#attributes" {
  const table: ReturnType<typeof import("#element").attributeTable>;
  export default table;
}

/** What each script of `platform/late-scripts.js` brings. */
interface LateScripts {
  /** Deflated, as base64. */
  wasm: string;
  coach: import("./port.js").CoachScript;
  /** As base64. */
  "coach-wasm": string;
  /** Weights, as base64. */
  expert: string;
  "coach-3x3": string;
  embed: typeof import("./page/embed/index.js");
  [language: `lang-${string}`]: import("./platform/strings.js").Texts;
}

/** Base64 of wasm, or minified CSS. */
declare module "#game-wasm" {
  const text: string;
  export default text;
}
declare module "#coach-wasm" {
  export { default } from "#game-wasm";
}
declare module "#weights" {
  const weights: Record<import("#coach").Weights, string>;
  export default weights;
}
declare module "#game-css" {
  export { default } from "#game-wasm";
}
declare module "#embed-css" {
  export { default } from "#game-wasm";
}
declare module "#coach-css" {
  export { default } from "#game-wasm";
}

/** Its own types would bring in Node's. */
declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      options: { delimiter: string; newline: string; fastMode?: boolean },
    ): { data: string[][]; errors: unknown[] };
  };
  export default Papa;
}

interface Window {
  trustedTypes?: {
    createPolicy<Rules extends { createScriptURL(url: string): string }>(
      name: string,
      rules: Rules,
    ): Rules;
  };
}
