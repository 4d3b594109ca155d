import { dirname } from "node:path";
import type { Module } from "./module.js";
import {
  functionOf,
  innerOf,
  isCall,
  type Node,
  nameOf,
  readsOf,
  type Syntax,
  type Variable,
  variableGiven,
} from "./syntax.js";
import { isLocated } from "./values.js";

/** An expression that is a `require` function, and the folder from which that resolves a relative path. */
export interface RequireUse {
  node: Node;
  folder: string;
}

/** What a variable called `require` is renamed to, so that a call written in its scope reaches the bundler's. */
const RENAMED = "__rungradRequire";

/**
 * Finds `require` under all its names: the global, what `createRequire` makes for this module, the parameter of a UMD
 * factory, and the variables that any of those are put into. A parameter that a bundler's own loader fills is not one.
 */
export function findRequireUses(module: Module): RequireUse[] {
  const { syntax } = module;
  const uses: RequireUse[] = syntax.nodes.flatMap((node) => {
    const folder = originOf(module, node);
    return folder ? [{ node, folder }] : [];
  });
  const seen = new Set<Variable>();
  const addVariable = (variable: Variable | undefined, folder: string) => {
    if (!variable || seen.has(variable)) return;
    seen.add(variable);
    uses.push(...readsOf(variable).map((node) => ({ node, folder })));
    if (variable.name === "require") rename(module, variable);
  };

  for (const node of syntax.nodes) {
    // A package that was bundled before keeps its `require` in a shared chunk or behind a shim, under one of these names.
    const isShared = node.type === "ImportSpecifier" && /^(__)?require$/.test(node.local.name);
    if (isShared) addVariable(syntax.variableOf(node.local), dirname(module.id));
    const isShim = node.type === "VariableDeclarator" && nameOf(syntax, node.id) === "__require";
    if (isShim) addVariable(syntax.variableOf(node.id), dirname(module.id));
  }
  for (const { node, folder } of uses) {
    const parent = syntax.parentOf(node);
    addVariable(variableGiven(syntax, node) ?? parameterGiven(syntax, node), folder);
    if (parent && passesOn(parent, node)) uses.push({ node: parent, folder });
  }
  return uses;
}

function originOf({ syntax, evaluate, id }: Module, node: Node): string | undefined {
  if (syntax.isGlobal(node, "require")) return dirname(id);
  if (node.type === "MemberExpression" && syntax.isGlobal(node.object, "module")) {
    return nameOf(syntax, node) === "require" ? dirname(id) : undefined;
  }
  if (node.type !== "CallExpression") return undefined;
  const name = nameOf(syntax, node.callee);
  if (name === "eval") return evaluate(node.arguments[0])?.text === "require" ? dirname(id) : undefined;
  const base = name === "createRequire" ? evaluate(node.arguments[0]) : undefined;
  // The `_` stands for a file's name, so that a path which ends in a slash keeps its last folder.
  return isLocated(base) ? dirname(`${base.text}_`) : undefined;
}

function passesOn(parent: Node, node: Node): boolean {
  if (parent.type === "ConditionalExpression") return parent.test !== node;
  if (parent.type === "LogicalExpression") return parent.operator !== "&&" || parent.right === node;
  return innerOf(parent) === node;
}

/** The parameter that an argument arrives in, if the function that is called is in this module. */
export function parameterGiven(syntax: Syntax, argument: Node): Variable | undefined {
  const call = syntax.parentOf(argument);
  if (!isCall(call)) return undefined;
  const isIndirect = call.callee.type === "MemberExpression" && nameOf(syntax, call.callee) === "call";
  const callee = call.callee.type === "MemberExpression" && isIndirect ? call.callee.object : call.callee;
  const index = call.arguments.indexOf(argument as never) - Number(isIndirect);
  const parameter = functionOf(syntax, callee)?.params[index];
  return parameter && syntax.variableOf(parameter);
}

function rename(module: Module, variable: Variable): void {
  const names = new Set([...variable.identifiers, ...variable.references.map(({ identifier }) => identifier)]);
  for (const name of names as Set<unknown> as Set<Node>) {
    module.replace(name, RENAMED);
  }
  const statement = module.syntax.parentOf(variable.defs[0]?.parent as unknown as Node);
  if (statement?.type === "ExportNamedDeclaration") module.wrap(statement, `export { ${RENAMED} as require };`, "");
}
