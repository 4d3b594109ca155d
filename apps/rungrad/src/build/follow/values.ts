import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Call, functionOf, innerOf, isCall, type Node, nameOf, onlyValueOf, type Syntax } from "./syntax.js";

/** What is known of an expression before the code runs. */
export interface Value {
  /**
   * `text` is any string. `path`, `url` (the object) and `href` start from where a module is, and their `text` is the
   * path that they name among the sources. `outside` is an absolute path that does not depend on where the code is.
   */
  kind: "text" | "path" | "url" | "href" | "outside";
  text: string;
  /** Whether `text` is only the start, and the rest is computed. */
  partial?: boolean;
  /** Whether it starts from the answer of `require.resolve`, which the built file could not ask for. */
  isLookup?: boolean;
}

export type Evaluate = (node: Node | undefined) => Value | undefined;

const OUTSIDE: Value = { kind: "outside", text: "" };

/** Whether a value starts from where a module is. */
export const isLocated = (value: Value | undefined): value is Value & { kind: "path" | "url" | "href" } =>
  value !== undefined && value.kind !== "text" && value.kind !== "outside";

/** Works out the strings and paths in the module `id`. `known` has the values that took the bundler to find. */
export function evaluator(syntax: Syntax, id: string, code: string, known: Map<Node, Value | undefined>): Evaluate {
  const ownPlace: Record<string, Value> = {
    url: { kind: "href", text: id },
    filename: { kind: "path", text: id },
    dirname: { kind: "path", text: dirname(id) },
  };

  function evaluate(node: Node | undefined): Value | undefined {
    if (!node) return undefined;
    // The first entry ends the search when a variable is defined by way of itself.
    if (!known.has(node)) known.set(node, undefined).set(node, compute(node));
    return known.get(node);
  }

  function compute(node: Node): Value | undefined {
    if (isIgnored(code, node)) return OUTSIDE;
    if (isCall(node)) return ofCall(node);
    switch (node.type) {
      case "Literal":
        return typeof node.value === "string" ? { kind: "text", text: node.value } : undefined;
      case "TemplateLiteral":
        return node.quasis
          .flatMap(({ value }, index): (Value | undefined)[] => [
            { kind: "text", text: value.cooked ?? "" },
            ...node.expressions.slice(index, index + 1).map(evaluate),
          ])
          .reduce(concatenate);
      case "BinaryExpression":
        return node.operator === "+" ? concatenate(evaluate(node.left), evaluate(node.right)) : undefined;
      case "Identifier":
        if (syntax.isGlobal(node, "__dirname")) return ownPlace.dirname;
        if (syntax.isGlobal(node, "__filename")) return ownPlace.filename;
        return evaluate(onlyValueOf(syntax, syntax.variableOf(node)));
      case "MemberExpression": {
        const name = nameOf(syntax, node) ?? "";
        if (node.object.type === "MetaProperty") return ownPlace[name];
        if (node.computed && nameOf(syntax, node.object) === "argv") return OUTSIDE;
        const object = evaluate(node.object);
        if (name === "href") return asKind("href", object);
        return name === "pathname" ? asKind("path", object) : undefined;
      }
      // Code for several module systems asks which one it is in, and each answer names the same place.
      case "ConditionalExpression":
        if (!/import\.meta|__dirname|__filename|typeof document/.test(code.slice(node.test.start, node.test.end)))
          return;
        return [node.consequent, node.alternate].map(evaluate).find(isLocated);
      case "LogicalExpression":
        return node.operator === "&&" ? undefined : [evaluate(node.left)].find(isLocated);
      default:
        return evaluate(innerOf(node));
    }
  }

  function ofCall({ callee, arguments: list }: Call): Value | undefined {
    // A promise's `resolve` is not that of node:path.
    if (syntax.variableOf(callee)?.defs[0]?.type === "Parameter") return undefined;
    if (callee.type === "MemberExpression" && syntax.isGlobal(callee.object, "Promise")) return undefined;
    const returned = list.length === 0 ? returnedBy(syntax, callee) : undefined;
    if (returned) return evaluate(returned);
    const name = nameOf(syntax, callee);
    const first = () => evaluate(list[0]);
    switch (name) {
      case "URL":
        return list.length > 1 ? resolveUrl(first(), evaluate(list[1])) : asKind("url", first());
      case "fileURLToPath":
      case "normalize":
        return asKind("path", first());
      case "pathToFileURL":
        return asKind("url", first()) ?? OUTSIDE;
      case "toString":
        return callee.type === "MemberExpression" ? concatenate(evaluate(callee.object), EMPTY) : undefined;
      case "dirname": {
        const value = first();
        return isLocated(value) && !value.partial ? { ...value, text: dirname(value.text) } : undefined;
      }
      case "join":
      case "resolve":
        return joinPaths(name, list.map(evaluate));
      case "cwd":
      case "homedir":
      case "tmpdir":
        return OUTSIDE;
      default:
        return undefined;
    }
  }

  return evaluate;
}

/** The comment by which an author says that what follows is to be found at run time, from the built file. */
function isIgnored(code: string, { start }: Node): boolean {
  return /\/\* *rungrad-ignore *\*\/\s*$/.test(code.slice(Math.max(0, start - 60), start));
}

/** What a function without parameters gives, if it does nothing else. Bundlers' stand-ins for `__dirname` are such. */
function returnedBy(syntax: Syntax, callee: Node): Node | undefined {
  const called = functionOf(syntax, callee);
  if (!called?.body || called.async || called.params.length > 0) return undefined;
  if (called.body.type !== "BlockStatement") return called.body;
  const [statement] = called.body.body;
  return statement?.type === "ReturnStatement" ? (statement.argument ?? undefined) : undefined;
}

const EMPTY: Value = { kind: "text", text: "" };

function asKind(kind: Value["kind"], value: Value | undefined): Value | undefined {
  if (value?.kind === "outside") return value;
  return isLocated(value) ? { ...value, kind } : undefined;
}

function concatenate(left: Value | undefined, right: Value | undefined): Value | undefined {
  if (!left || left.partial || left.kind === "outside") return left;
  if (left.kind === "text" && left.text === "") return right?.kind === "url" ? asKind("href", right) : right;
  if (left.kind === "text" && left.text.startsWith("file:")) return asKind("href", right) ?? OUTSIDE;
  const kind = left.kind === "url" ? "href" : left.kind;
  if (right?.kind !== "text") return { ...left, kind, partial: true };
  const text = left.text + right.text;
  return { ...left, kind, text: kind === "text" ? text : join(text), partial: right.partial };
}

function resolveUrl(path: Value | undefined, base: Value | undefined): Value | undefined {
  if (!isLocated(base) || base.partial) return asKind("url", base);
  if (path && path.kind !== "text") return asKind("url", path);
  try {
    const text = fileURLToPath(new URL(path?.text || ".", pathToFileURL(base.text)));
    return { ...base, kind: "url", text, partial: !path || path.partial };
  } catch {
    // It names no file, or is only the start of such a URL, as "https://" is.
    return undefined;
  }
}

function joinPaths(name: "join" | "resolve", [first, ...rest]: (Value | undefined)[]): Value | undefined {
  if (!isLocated(first)) return name === "resolve" || first?.kind === "outside" ? OUTSIDE : undefined;
  let joined: Value = first;
  for (const part of rest) {
    if (joined.partial) break;
    if (name === "resolve" && part && (part.kind !== "text" || isAbsolute(part.text)))
      return asKind("path", part) ?? OUTSIDE;
    joined =
      part?.kind === "text"
        ? { ...first, text: join(joined.text, part.text), partial: part.partial }
        : { ...first, text: join(joined.text, sep), partial: true };
  }
  return name === "resolve" && !joined.partial ? { ...joined, text: resolve(joined.text) } : joined;
}

/** The folder in which all that a partial path can name lies. */
export const folderOf = ({ text }: Value): string => resolve(/[\\/]$/.test(text) ? text : dirname(text));

/** Each value that an expression may have, where it picks one of several. */
export function choicesOf(syntax: Syntax, node: Node, seen: Node[] = []): Node[] {
  if (seen.includes(node)) return [node];
  const held = innerOf(node) ?? onlyValueOf(syntax, syntax.variableOf(node));
  const branches = node.type === "ConditionalExpression" ? [node.consequent, node.alternate] : held && [held];
  return branches?.flatMap((branch) => choicesOf(syntax, branch, [...seen, node])) ?? [node];
}
