import { isBuiltin } from "node:module";
import { extname, isAbsolute, join, relative, sep } from "node:path";
import { filesOf, isWithin } from "../companions.js";
import { isExternal } from "../externals.js";
import { LOCATE } from "../locators.js";
import type { Module } from "./module.js";
import { findRequireUses, parameterGiven } from "./require-uses.js";
import { isCall, isOptional, type Node, nameOf } from "./syntax.js";
import { choicesOf, folderOf, isLocated, type Value } from "./values.js";

/** A call that takes the name of a module. */
interface Load {
  verb: "require" | "import";
  call: Node;
  specifier: Node;
  /** Where a relative specifier starts. */
  folder: string;
}

/** Packages that load only the absolute paths that they are handed: those of pino's transports. */
const LOADS_ABSOLUTE_PATHS = ["real-require"];

/** CommonJS has no `import.meta.resolve`. This serves the calls that are not settled by the build. */
const RESOLVE_AT_RUN_TIME = `Object((name) => name.startsWith("node:") ? name : ${LOCATE.url}(require.resolve(name)).href)`;

const ADVICE =
  "Name each module in its own import(). For a file of the user's, pass pathToFileURL(path).href or resolve(path).";

/**
 * Makes each `require` and `import()` one that the bundler follows, or refuses it. What `require.resolve` and
 * `import.meta.resolve` will give is put into `resolved`. Returns the specifiers that are dealt with.
 */
export async function followLoads(module: Module, resolved: Map<Node, Value | undefined>): Promise<Set<Node>> {
  if (LOADS_ABSOLUTE_PATHS.includes(module.dependency ?? "")) return new Set();
  const { syntax } = module;
  const loads: Load[] = [];
  const lookups: Load[] = [];
  const add = (list: Load[], verb: Load["verb"], callee: Node | undefined, folder: string) => {
    const call = callee && syntax.parentOf(callee);
    if (!isCall(call) || call.callee !== callee || !call.arguments[0]) return;
    // With a second argument, `resolve` is told to look somewhere else.
    if (list === loads || call.arguments.length === 1) list.push({ verb, call, specifier: call.arguments[0], folder });
  };

  for (const { node, folder } of findRequireUses(module)) {
    const parent = syntax.parentOf(node);
    add(loads, "require", node, folder);
    if (parent?.type === "MemberExpression" && nameOf(syntax, parent) === "resolve") {
      add(lookups, "require", parent, folder);
    }
    if (isHandedOn(module, node)) module.refuse(parent ?? node, "hands its require to other code", ADVICE);
  }
  const folder = join(module.id, "..");
  for (const node of syntax.nodes) {
    if (node.type === "ImportExpression") loads.push({ verb: "import", call: node, specifier: node.source, folder });
    if (node.type === "MemberExpression" && node.object.type === "MetaProperty" && nameOf(syntax, node) === "resolve") {
      add(lookups, "import", node, folder);
      module.replace(node, RESOLVE_AT_RUN_TIME);
    }
    const isFormatTest = node.type === "UnaryExpression" && node.operator === "typeof";
    if (isFormatTest && node.argument.type === "MetaProperty") module.replace(node, '"object"');
    if (hidesImport(module, node))
      module.refuse(node, "imports from inside a string of code", "Write a plain import().");
  }

  for (const lookup of lookups) resolved.set(lookup.call, await lookUp(module, lookup));
  for (const load of loads) follow(module, load);
  return new Set(loads.map(({ specifier }) => specifier));
}

function isHandedOn({ syntax }: Module, node: Node): boolean {
  const call = syntax.parentOf(node);
  if (!isCall(call) || call.callee === node || parameterGiven(syntax, node)) return false;
  // The AMD branch of a UMD module never runs under Node.
  return nameOf(syntax, call.callee) !== "define" && !isOptional(syntax, call);
}

function hidesImport({ syntax, evaluate }: Module, node: Node): boolean {
  if (!isCall(node) || !["eval", "Function"].some((name) => syntax.isGlobal(node.callee, name))) return false;
  return /\bimport\s*\(/.test(evaluate(node.arguments.at(-1))?.text ?? "") && !isOptional(syntax, node);
}

/** Whether a specifier loads the same thing from the built file as from the source. */
function needsNoBundling({ options }: Module, value: Value | undefined): boolean {
  if (value?.kind !== "text") return value?.kind === "outside";
  const { text, partial } = value;
  if (isAbsolute(text) || /^(node|file|data):/.test(text)) return true;
  // Here and in `candidatesOf`, a `_` stands for the part that is computed.
  return (!partial && isBuiltin(text)) || isExternal(partial ? `${text}_` : text, options.external);
}

/** A specifier that means the same when it is written in the module as it does to the function that was called. */
function plainSpecifier({ id }: Module, { folder }: Load, { kind, text }: Value): string {
  if (kind === "text" && !text.startsWith(".")) return text;
  const path = kind === "text" ? join(folder, text) : text;
  return `./${relative(join(id, ".."), path).replaceAll(sep, "/")}${path.endsWith(sep) ? "/" : ""}`;
}

function follow(module: Module, load: Load): void {
  const { verb, call, specifier } = load;
  const isPlain = call.type === "ImportExpression" || (isCall(call) && module.syntax.isGlobal(call.callee, "require"));
  if (isPlain && specifier.type === "Literal") return;

  const whole = module.evaluate(specifier);
  const values = whole ? [whole] : choicesOf(module.syntax, specifier).map(module.evaluate);
  const toBundle = values.filter((value) => !needsNoBundling(module, value));
  if (toBundle.length === 0) return;
  const loadOf = (path: string) => `${verb}(${JSON.stringify(path)})`;
  const tables = toBundle.map((value) => candidatesOf(module, load, value));
  // A package may be missing by design. A file of the module's own is there in the source, and would not be here.
  const isOwnFile = toBundle.some((value) => isLocated(value) || value?.text.startsWith("."));
  if (whole && !whole.partial) {
    module.replace(call, loadOf(plainSpecifier(module, load, whole)));
  } else if (tables.every((table) => table.length > 0)) {
    const cases = [...new Map(tables.flat())].map(
      ([key, path]) => `case ${JSON.stringify(key)}: return ${loadOf(path)};`,
    );
    const pick = `(name) => { switch (name) { ${cases.join(" ")} default: return ${verb}(name); } }`;
    module.replace(call, `Reflect.apply(${pick}, null, [${module.code.slice(specifier.start, specifier.end)}])`);
  } else if (isOwnFile || !isOptional(module.syntax, call)) {
    module.refuse(call, `${verb}s a computed path`, ADVICE);
  }
}

/** Each text that a specifier may come to, with the module that it then names. A computed one must stay in a folder. */
function candidatesOf(module: Module, load: Load, value: Value | undefined): [key: string, path: string][] {
  if (value?.kind !== "text") return [];
  if (!value.partial) return [[value.text, plainSpecifier(module, load, value)]];
  if (!/^\.\.?\//.test(value.text)) return [];
  const folder = folderOf({ ...value, text: join(load.folder, `${value.text}_`) });
  if (isWithin(folder, module.id)) return [];

  const prefix = value.text.slice(0, value.text.lastIndexOf("/") + 1);
  const ending = endingOf(module, load.specifier);
  const files = filesOf(folder).filter((file) => /(?<!\.(d|test|spec))\.([cm]?[jt]s|json|node)$/.test(file));
  return files.flatMap((file) => {
    const name = prefix + relative(folder, file).replaceAll(sep, "/");
    const bare = name.slice(0, -extname(name).length);
    const keys = [name, name.replace(/ts$/, "js"), bare, bare.replace(/\/index$/, "")];
    const path = plainSpecifier(module, load, { kind: "path", text: file });
    return keys
      .filter((key) => key.startsWith(value.text) && key.endsWith(ending))
      .map((key): [string, string] => [key, path]);
  });
}

/** The fixed text at the end of a computed string. */
function endingOf({ evaluate, syntax }: Module, specifier: Node): string {
  const [node, ...others] = choicesOf(syntax, specifier);
  if (others.length > 0) return "";
  if (node?.type === "TemplateLiteral") return node.quasis.at(-1)?.value.cooked ?? "";
  const last = node?.type === "BinaryExpression" ? evaluate(node.right) : undefined;
  return last?.kind === "text" && !last.partial ? last.text : "";
}

async function lookUp(module: Module, load: Load): Promise<Value | undefined> {
  const { verb, call, specifier } = load;
  const value = module.evaluate(specifier);
  if (needsNoBundling(module, value)) return { kind: "outside", text: "" };
  const name = value && !value.partial ? plainSpecifier(module, load, value) : undefined;
  const file = name && (await module.resolve(name, verb === "import" ? "import-statement" : "require-call"));
  if (file) return { kind: verb === "import" ? "href" : "path", text: file, isLookup: true };
  if (isOptional(module.syntax, call)) return undefined;
  const lookup = verb === "import" ? "import.meta.resolve" : "require.resolve";
  if (name) module.refuse(call, `gives ${lookup} "${name}", which is not found`, "Install it, or pass --external.");
  else module.refuse(call, `gives ${lookup} a computed name`, "Write the name out.");
  return undefined;
}
