import { analyze, type Variable } from "eslint-scope";
import { type ESTree, parseSync } from "rolldown/utils";

export type Node = ESTree.Node;
export type Call = ESTree.CallExpression | ESTree.NewExpression;
type FunctionNode = ESTree.Function | ESTree.ArrowFunctionExpression;

export type { Variable };

/** A module's syntax tree, with what it takes to go up it and from a name to its variable. */
export interface Syntax {
  nodes: Node[];
  parentOf(node: Node): Node | undefined;
  /** The variable that an identifier declares or uses. A global has none. */
  variableOf(node: Node): Variable | undefined;
  isGlobal(node: Node, name: string): boolean;
}

/** Parses a module. One that does not parse gives nothing, and the bundler reports it. */
export function readSyntax(id: string, code: string): Syntax | undefined {
  const attempt = (sourceType: "module" | "commonjs") =>
    parseSync(id, code, { sourceType, range: true, preserveParens: false });
  const asModule = attempt("module");
  const { program, errors } = asModule.errors.length > 0 ? attempt("commonjs") : asModule;
  if (errors.length > 0) return undefined;

  const parents = new Map<Node, Node | undefined>([[program, undefined]]);
  for (const node of parents.keys()) {
    for (const child of Object.values(node).flat()) if (typeof child?.type === "string") parents.set(child, node);
  }

  // eslint-scope has its own types for the same tree.
  const { scopes } = analyze(program as never, { ecmaVersion: 2025, sourceType: "module", ignoreEval: true });
  const variables = new Map<unknown, Variable | null>();
  for (const scope of scopes) {
    for (const { identifier, resolved } of scope.references) variables.set(identifier, resolved);
    for (const variable of scope.variables) for (const name of variable.identifiers) variables.set(name, variable);
  }
  return {
    nodes: [...parents.keys()],
    parentOf: (node) => parents.get(node),
    variableOf: (node) => variables.get(node) ?? undefined,
    isGlobal: (node, name) => node.type === "Identifier" && node.name === name && variables.get(node) === null,
  };
}

/** The places where a variable is read. */
export const readsOf = (variable: Variable): Node[] =>
  variable.references.filter((reference) => reference.isRead()).map(({ identifier }) => identifier as unknown as Node);

/** The expression that a variable holds, if it is only ever given one. */
export function onlyValueOf(syntax: Syntax, variable: Variable | undefined): Node | undefined {
  const [write, ...others] = variable?.references.filter((reference) => reference.isWrite()) ?? [];
  if (!write || others.length > 0 || variable?.defs[0]?.type !== "Variable") return undefined;
  const parent = syntax.parentOf(write.identifier as unknown as Node);
  if (parent?.type === "VariableDeclarator") return parent.init ?? undefined;
  return parent?.type === "AssignmentExpression" && parent.operator === "=" ? parent.right : undefined;
}

/** The variable that an expression is put into, if it is put into one. */
export function variableGiven(syntax: Syntax, node: Node): Variable | undefined {
  const parent = syntax.parentOf(node);
  if (parent?.type === "VariableDeclarator" && parent.init === node) return syntax.variableOf(parent.id);
  return parent?.type === "AssignmentExpression" && parent.right === node ? syntax.variableOf(parent.left) : undefined;
}

/** The expression inside a type assertion, or at the end of a `(0, f)`. */
export function innerOf(node: Node): Node | undefined {
  if (node.type === "SequenceExpression") return node.expressions.at(-1);
  const isWrapper =
    node.type === "TSAsExpression" ||
    node.type === "TSNonNullExpression" ||
    node.type === "TSSatisfiesExpression" ||
    node.type === "ChainExpression";
  return isWrapper ? node.expression : undefined;
}

/** The name of a property, or the name by which a function was exported, whatever this module calls it. */
export function nameOf(syntax: Syntax, node: Node): string | undefined {
  const inner = innerOf(node);
  if (inner) return nameOf(syntax, inner);
  if (node.type === "Literal") return String(node.value);
  if (node.type === "MemberExpression") return node.computed ? undefined : node.property.name;
  if (node.type !== "Identifier") return undefined;
  const declared = syntax.variableOf(node)?.identifiers[0];
  const declaration = declared && syntax.parentOf(declared as unknown as Node);
  if (declaration?.type === "ImportSpecifier") return keyOf(declaration.imported);
  return declaration?.type === "Property" ? keyOf(declaration.key) : node.name;
}

/** The text of a property's key or an imported name. */
export function keyOf(key: Node): string | undefined {
  if (key.type === "Identifier") return key.name;
  return key.type === "Literal" ? String(key.value) : undefined;
}

export const isCall = (node: Node | undefined): node is Call =>
  node?.type === "CallExpression" || node?.type === "NewExpression";

const isFunction = (node: Node | undefined): node is FunctionNode =>
  node?.type === "FunctionExpression" ||
  node?.type === "FunctionDeclaration" ||
  node?.type === "ArrowFunctionExpression";

/** The function that an expression is, where the module shows it. */
export function functionOf(syntax: Syntax, node: Node | undefined, depth = 0): FunctionNode | undefined {
  if (!node || isFunction(node)) return node;
  const variable = syntax.variableOf(node);
  const definition = variable?.defs[0];
  if (!definition || depth > 3) return undefined;
  const declaration = definition.node as unknown as Node;
  if (definition.type === "FunctionName") return functionOf(syntax, declaration);
  if (definition.type !== "Parameter") return functionOf(syntax, onlyValueOf(syntax, variable), depth + 1);

  // The factory of a UMD module is an argument of a function that is called where it stands.
  const call = syntax.parentOf(declaration);
  if (!isCall(call) || call.callee !== declaration || !isFunction(declaration)) return undefined;
  return functionOf(syntax, call.arguments[declaration.params.indexOf(definition.name as never)], depth + 1);
}

/** The call that an expression is handed to, by itself or inside a list or an options object. */
export function receiverOf(syntax: Syntax, node: Node): Call | undefined {
  const parent = syntax.parentOf(node);
  if (isCall(parent)) return parent.callee === node ? undefined : parent;
  const passesOn = /^(Property|(Object|Array|Conditional|Logical|TSAs)Expression)$/.test(parent?.type ?? "");
  return parent && passesOn ? receiverOf(syntax, parent) : undefined;
}

/** Whether the code is ready for an expression to fail. */
export function isOptional(syntax: Syntax, node: Node): boolean {
  const parent = syntax.parentOf(node);
  if (!parent || isFunction(parent)) return false;
  if (parent.type === "TryStatement" && parent.block === node && parent.handler) return true;
  if (parent.type === "MemberExpression" && nameOf(syntax, parent) === "catch") return true;
  return isOptional(syntax, parent);
}
