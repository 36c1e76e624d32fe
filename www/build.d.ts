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

/** Without English. */
declare module "#translations/game" {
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

/** What each script of `www/parts` delivers. */
interface Parts {
  /** Deflated, as base64. */
  wasm: string;
  languages: typeof import("#translations/game").default;
  dialogs: typeof import("./dialogs/index.js");
}

/** `2048-coach.js` is one call of this function, so the script can hand out its own text. */
declare const game2048Coach: (wasm: string) => void;
/** That function's argument: the coach's wasm, as base64. */
declare const COACH_WASM: string;
/** Likewise for `2048-expert.js`. */
declare const game2048Expert: (weights: string) => void;
declare const EXPERT_WEIGHTS: string;

/** Base64 of wasm, or minified CSS. */
declare module "#game-wasm" {
  const text: string;
  export default text;
}
declare module "#element-wasm" {
  export { default } from "#game-wasm";
}
declare module "#first-moves-wasm" {
  export { default } from "#game-wasm";
}
declare module "#coach-wasm" {
  export { default } from "#game-wasm";
}
declare module "#expert-weights" {
  export { default } from "#game-wasm";
}
declare module "#game-css" {
  export { default } from "#game-wasm";
}
declare module "#head-start-css" {
  export { default } from "#game-wasm";
}
declare module "#page-css" {
  export { default } from "#game-wasm";
}
declare module "#embed-css" {
  export { default } from "#game-wasm";
}
declare module "#coach-css" {
  export { default } from "#game-wasm";
}

interface Window {
  trustedTypes?: {
    createPolicy<Rules extends { createScriptURL(url: string): string }>(
      name: string,
      rules: Rules,
    ): Rules;
  };
}
