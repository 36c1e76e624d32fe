// The text of a script for `late-scripts.js`. The build writes it, and so does Embed for its zip.

export const TABLE = "game-2048.scripts";

/**
 * In a worker nobody would ask for it, so there it runs at once.
 * @param {string} name
 * @param {string} version
 * @param {string} source of a function that returns what the script brings
 */
export function lateScript(name, version, source) {
  const enter = `(globalThis[Symbol.for(table)]??=new Map).set("${name} ${version}",{run})`;
  const tell = "globalThis.importScripts?run():globalThis.dispatchEvent?.(new Event(table))";
  return `((table,run)=>{${enter};${tell}})("${TABLE}",(${source}));\n`;
}
