// The built-ins and DOM APIs that scripts use. It reads the sources, where TypeScript knows whose
// member a name is; esbuild already answers for syntax.
import { join, relative } from "node:path";
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";
import { ROOT } from "../shell.js";
import { browsersWithout, isKnown, partsOf } from "./support.js";

/** @typedef {import("typescript/ast").Node} Node */
/** @typedef {import("typescript/sync").Checker} Checker */

const GROUPS = ["api", "javascript.builtins", "javascript.builtins.Intl", "webassembly.api"];
const OWNERS = [...GROUPS, ...GROUPS.flatMap(partsOf)];

/** TypeScript's name for an interface, as the data has it. */
const dataName = (/** @type {string} */ name) =>
  name
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^(Big)?(Ui|I)nt\d+(Clamped)?Array$|^Float\d+Array$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator");

/**
 * @param {string} name
 * @param {string} [owner] its interface. The data has no mixins: one is taken for an element's, or
 *   else for that of the owner with the best support.
 */
function featureNamed(name, owner = "Window") {
  const found = OWNERS.flatMap((path) => [`${path}.${name}`, `${path}.${name}_static`]).filter(
    isKnown,
  );
  const [likeliest] = [owner, dataName(owner), "HTMLElement", "Element"].flatMap((wanted) =>
    found.filter((path) => path.split(".").at(-2) === wanted),
  );
  const gaps = (/** @type {string} */ feature) => browsersWithout({ feature }).length;
  return likeliest ?? found.sort((one, other) => gaps(one) - gaps(other))[0];
}

/**
 * @param {import("typescript/ast").Identifier} name
 * @param {Checker} checker
 */
function featureOf(name, checker) {
  const { parent } = name;
  const isUnpacked = is.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name;
  const symbol = isUnpacked
    ? checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), name.text)
    : checker.getSymbolAtLocation(name);
  if (!symbol) {
    // A method of `any` is judged by its name alone.
    const isCalled = is.isCallExpression(parent.parent) && parent.parent.expression === parent;
    return isCalled ? featureNamed(name.text) : undefined;
  }
  if (!symbol.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return;
  // The DOM's statics are declared as `declare var URL: { parse(): URL }`.
  const holder = symbol.declarations[0].resolve()?.parent.parent;
  const isStatic = holder && is.isVariableDeclaration(holder);
  const owner = isStatic ? holder.name.getText() : symbol.getParent()?.name;
  // Options are declared apart from their method, and filed under it: see `callFeatures`.
  if (/(Options|Init)$/.test(owner ?? "")) return;
  return featureNamed(name.text, owner);
}

/**
 * The event that a call listens to, and the options that it passes.
 * @param {string} callee its feature
 * @param {Node} call
 */
function callFeatures(callee, call) {
  if (!is.isCallExpression(call) && !is.isNewExpression(call)) return [];
  const method = is.isNewExpression(call) ? `${callee}.${callee.split(".").at(-1)}` : callee;
  return [...(call.arguments ?? [])].flatMap((argument) => {
    if (is.isStringLiteral(argument) && callee.endsWith(".addEventListener")) {
      return [featureNamed(`${argument.text}_event`)];
    }
    if (!is.isObjectLiteralExpression(argument)) return [];
    return argument.properties.flatMap((option) =>
      "name" in option && option.name && is.isIdentifier(option.name)
        ? [`${method}.options_${option.name.text}_parameter`]
        : [],
    );
  });
}

/** @param {string[]} files with every declaration file that they need */
export function jsUses(files) {
  /** @type {import("./support.js").Use[]} */
  const uses = [];
  const api = new API({ cwd: ROOT });
  try {
    const { options } = api.parseConfigFile(join(ROOT, "www/tsconfig.json"));
    const program = api.createProgram(files, {
      ...options,
      lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
    });
    const { checker } = program.getProject();
    for (const file of files.filter((name) => name.endsWith(".js"))) {
      const source = program.getSourceFile(file);
      const visit = (/** @type {Node} */ node) => {
        node.forEachChild(visit);
        const feature = is.isIdentifier(node) && featureOf(node, checker);
        if (!feature || !source) return;
        const call = is.isPropertyAccessExpression(node.parent) ? node.parent.parent : node.parent;
        const line = source.text.slice(0, node.end).split("\n").length;
        for (const used of [feature, ...callFeatures(feature, call)]) {
          if (used) uses.push({ feature: used, where: `${relative(ROOT, file)}:${line}` });
        }
      };
      source?.forEachChild(visit);
    }
  } finally {
    api.close();
  }
  return uses;
}
