// What xtask/bundle.js supplies, and what TypeScript's DOM library lacks.

/** By language, the strings of the bundle's own section of `www/lang`. */
declare module "#strings" {
  export const keys: string[];
  /** In the order of `keys`. */
  export const texts: Record<string, string[]>;
}

/** The game's wasm in `2048.js`, as base64. */
declare const DEFLATED_WASM: string;
/** `2048-coach.js` is one call of this function, so the script can hand out its own text. */
declare const game2048Coach: (wasm: string) => void;
/** That function's argument: the coach's wasm, as base64. */
declare const COACH_WASM: string;

/** Base64 of wasm, or minified CSS. */
declare module "#game-wasm" {
  const text: string;
  export default text;
}
declare module "#coach-wasm" {
  export { default } from "#game-wasm";
}
declare module "#game-css" {
  export { default } from "#game-wasm";
}
declare module "#page-css" {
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
