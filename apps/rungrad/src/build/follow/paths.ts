import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isSecret, isWithin } from "../companions.js";
import { LOCATE } from "../locators.js";
import { packageOf } from "../packages.js";
import { type Module, SCRIPT } from "./module.js";
import { isCall, type Node, nameOf, onlyValueOf, receiverOf, variableGiven } from "./syntax.js";
import { folderOf, isLocated, type Value } from "./values.js";

/** A place where code makes use of a path that starts from where a module is. */
interface Site {
  node: Node;
  value: Value;
  /** The name of the function that gets the path. */
  receiver: string;
}

const STARTS = /Worker|Piscina|Tinypool|^(pool|fork|spawn|exec)/;
const READS = /^(readFile|createReadStream|copyFile|cp|sendFile|open)(Sync)?$/;
const WRITES = /^(writeFile|appendFile|createWriteStream|mkdir|rm|unlink|rename|truncate)(Sync)?$/;

/**
 * Points each path that starts from a module's own place at the built copy of what it names. A script is bundled as a
 * program of its own, unless it is only read. A path that names nothing among the sources is left as it is.
 */
export function followPaths(module: Module, settled: Set<Node>): void {
  if (!/__dirname|__filename|import\.meta|\.resolve\(/.test(module.code)) return;
  const sites = findSites(module).filter(({ node, receiver }) => !settled.has(node) && receiver !== "createRequire");
  const writes = sites.filter(({ receiver, value }) => WRITES.test(receiver) && !isWithin(value.text, module.id));
  const written = writes.map(({ value }) => value.text);
  for (const site of sites) {
    if (written.some((path) => isWithin(path, site.value.text))) continue;
    if (liesBesideBuild(module, site)) {
      const path = relative(".", site.value.text);
      module.warn(site.node, `uses ${path} where it is, outside the build. Ship it too`);
    } else if (site.value.partial) followComputed(module, site);
    else followWhole(module, site);
  }
}

/**
 * From src/ and from dist/, `../data` is one place. It may hold live or private data, so the build keeps using it and
 * makes no copy. A package.json is neither.
 */
function liesBesideBuild({ id, options, dependency }: Module, { value, receiver }: Site): boolean {
  const path = value.partial ? folderOf(value) : resolve(value.text);
  const isCode = STARTS.test(receiver) || SCRIPT.test(path) || basename(path) === "package.json";
  if (dependency || value.isLookup || isCode || isWithin(dirname(options.entry), path)) return false;
  const fromBuild = resolve(dirname(options.outfile), relative(dirname(id), path));
  return fromBuild === path && existsSync(path) && !isWithin(path, id);
}

function findSites(module: Module): Site[] {
  const { syntax, evaluate } = module;
  return syntax.nodes.flatMap((node) => {
    if (!/^(Identifier|TemplateLiteral|\w+Expression)$/.test(node.type)) return [];
    const value = evaluate(node);
    if (!isLocated(value) || !isUsed(module, node)) return [];
    const call = receiverOf(syntax, node);
    return [{ node, value, receiver: (call && nameOf(syntax, call.callee)) ?? "" }];
  });
}

/** Whether a path is put to use here, and is not just a step towards a longer one or kept for later in the module. */
function isUsed(module: Module, node: Node): boolean {
  const { syntax, evaluate } = module;
  const parent = syntax.parentOf(node);
  if (!parent || parent.type === "ExportSpecifier") return false;
  if (parent.type === "UnaryExpression" && !evaluate(node)?.isLookup) return false;
  if (parent.type === "VariableDeclarator" && parent.id === node) return false;
  if (parent.type === "AssignmentExpression" && parent.left === node) return false;
  if (parent.type === "ConditionalExpression" && parent.test === node) return false;
  // A computed path is moved where it starts, which a variable that holds it has been already.
  if (node.type === "Identifier" && evaluate(node)?.partial) return false;
  if (isLocated(evaluate(parent))) return false;
  const call = syntax.parentOf(parent);
  const isMethodCall = parent.type === "MemberExpression" && isCall(call) && call.callee === parent;
  if (isMethodCall && isLocated(evaluate(call))) return false;

  const variable = variableGiven(syntax, node);
  if (!variable || onlyValueOf(syntax, variable) !== node || evaluate(node)?.partial) return true;
  const isExported = [...variable.references.map(({ identifier }) => identifier), variable.defs[0]?.parent].some(
    (use) => syntax.parentOf(use as unknown as Node)?.type.startsWith("Export"),
  );
  const value = evaluate(node);
  if (!isExported && value?.isLookup) pointAtNothing(module, node, value);
  return isExported;
}

/** `require.resolve` would throw in the built file, even where nothing opens what it gave. */
function pointAtNothing(module: Module, node: Node, { text }: Value): void {
  point(module, node, module.options.names.asset(text));
}

/** Replaces an expression with one that gives a file of the build in the same form. */
function point(module: Module, node: Node, name: string, isOnlyRead = false): void {
  const kind = module.evaluate(node)?.kind;
  const call = `${kind === "path" ? LOCATE.path : LOCATE.url}(${JSON.stringify(name)}${isOnlyRead ? ", true" : ""})`;
  module.replace(node, kind === "href" ? `${call}.href` : call);
}

function followWhole(module: Module, site: Site): void {
  const { node, value, receiver } = site;
  const starts = STARTS.test(receiver);
  const file = sourceFileOf(value.text, starts);
  if (value.isLookup && isProbe(module, node)) {
    pointAtNothing(module, node, value);
  } else if (file === module.id && !value.isLookup) {
    // The built entry can start itself, unless it is an executable.
    const { entry, form } = module.options;
    if (starts && (file !== entry || form === "executable")) point(module, node, module.add("program", file));
  } else if (file) {
    followFile(module, site, file);
  } else if (existsSync(value.text)) {
    followFolder(module, site);
  } else if (starts && !module.dependency) {
    module.warn(node, `starts ${basename(value.text)}, which is not among the sources`);
  }
}

/** Whether code only wants to know that a module is there, or uses its path as a key. */
function isProbe({ syntax }: Module, node: Node): boolean {
  const parent = syntax.parentOf(node);
  if (parent?.type === "MemberExpression") return parent.property === node;
  return parent?.type === "ExpressionStatement" || parent?.type === "UnaryExpression";
}

function followFile(module: Module, { node, value, receiver }: Site, file: string): void {
  if (file.endsWith(".node")) {
    module.refuse(node, "loads a native add-on", "Put it in a package, and pass --external.");
  } else if (value.isLookup || mayBeCopied(module, file)) {
    const isProgram = SCRIPT.test(file) && !file.endsWith(".d.ts") && !READS.test(receiver);
    point(module, node, module.add(isProgram ? "program" : "asset", file), /^readFile(Sync)?$/.test(receiver));
  }
}

/** The file that a path names. TypeScript names a script by what it compiles to, and Node adds an extension. */
function sourceFileOf(path: string, starts: boolean): string | undefined {
  const guesses = [path, path.replace(/\.([cm]?)js$/, ".$1ts"), ...(starts ? [`${path}.js`, `${path}.ts`] : [])];
  return guesses.find((guess) => existsSync(guess) && statSync(guess).isFile());
}

/** Secrets, files outside the module's package, and the build itself stay where they are. */
function mayBeCopied({ id, options }: Module, path: string): boolean {
  if (isSecret(basename(path)) || isWithin(path, options.outfile) || isWithin(path, id)) return false;
  const owner = packageOf(id);
  return owner ? isWithin(owner.folder, path) : true;
}

/** Whether the whole of a folder can be carried along. A package's root would bring all its code a second time. */
function isAssetFolder(module: Module, folder: string, { isLookup }: Value): boolean {
  if (resolve(folder) === packageOf(folder)?.folder || basename(folder) === "node_modules") return false;
  return isLookup ? !isWithin(folder, module.id) : mayBeCopied(module, folder);
}

function followFolder(module: Module, { node, value }: Site): void {
  if (isAssetFolder(module, value.text, value)) {
    point(module, node, module.add("asset", value.text));
  } else if (value.isLookup) {
    module.refuse(node, "uses the folder of a package", "Pass --external for that package.");
  } else if (module.dependency) {
    // Compiled C, for one, keeps its folder in a variable, and later adds the name of its .wasm file.
    const names = module.syntax.nodes.flatMap((literal) => (literal.type === "Literal" ? String(literal.value) : []));
    const binary = names.find(
      (name) => /^[\w./-]+\.(wasm|node|data)$/.test(name) && existsSync(join(value.text, name)),
    );
    if (binary) module.refuse(node, `reads ${binary} from its own folder by a computed path`, "");
  }
}

function followComputed(module: Module, { node, value, receiver }: Site): void {
  const folder = folderOf(value);
  const receivers = [receiver, ...laterReceivers(module, node)];
  if (!existsSync(folder) || receivers.some((name) => WRITES.test(name))) return;
  if (receivers.some((name) => STARTS.test(name))) {
    module.refuse(node, "starts a program by a computed path", "Write each program's path out.");
  } else if (isAssetFolder(module, folder, value)) {
    moveStart(module, node, value, folder);
  } else if (module.dependency || value.isLookup) {
    module.refuse(node, "reads a package's files by a computed path", "Pass --external for that package.");
  } else {
    module.warn(node, "computes a path that will start from the built file. Files in a subfolder would be copied");
  }
}

function laterReceivers({ syntax }: Module, node: Node): string[] {
  const uses = variableGiven(syntax, node)?.references ?? [];
  return uses.flatMap(({ identifier }) => {
    const call = receiverOf(syntax, identifier as unknown as Node);
    return (call && nameOf(syntax, call.callee)) ?? [];
  });
}

/** Has the fixed start of a computed path lead to the copy of its folder. */
function moveStart(module: Module, node: Node, value: Value, folder: string): void {
  const { syntax, evaluate, options } = module;
  const start = syntax.nodes.find((inner) => {
    const known = inner.start >= node.start && inner.end <= node.end ? evaluate(inner) : undefined;
    return isLocated(known) && !known.partial;
  });
  const from = evaluate(start);
  if (!start || !from) return;
  module.add("asset", folder);
  point(module, start, options.names.asset(from.text));
  // The start's own folder is not copied, so a `..` after it must be gone before the system sees the path.
  if (value.kind === "path") module.wrap(node, `${LOCATE.path}(`, ")");
}
