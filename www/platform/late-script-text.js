// The text of a script for `late-scripts.js`. The build writes it, and so does Embed for its zip.

export const TABLE = "game-2048.scripts";

/**
 * In a worker nobody would ask for it, so there it runs at once.
 * @param {string} name
 * @param {string} version
 * @param {string} source of a function that returns what the script brings
 */
export function lateScript(name, version, source) {
  const enter = `(page[Symbol.for(table)]??=new Map).set("${name} ${version}",{run})`;
  const body = `if(page){${enter};page.dispatchEvent(new Event(table))}else if(globalThis.importScripts)run()`;
  return `((page,table,run)=>{${body}})(globalThis.document,"${TABLE}",(${source}));\n`;
}
