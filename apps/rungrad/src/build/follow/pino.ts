import { isExternal } from "../externals.js";
import { LOCATE } from "../locators.js";
import type { Module } from "./module.js";
import { isCall, keyOf, type Node, nameOf, type Syntax } from "./syntax.js";
import { choicesOf } from "./values.js";

/**
 * pino takes a transport by name, as in `{ target: "pino-pretty" }`, and loads it in a worker. Each is bundled as a
 * program, and its path takes the place of the name.
 */
export async function followTransports(module: Module): Promise<void> {
  const { syntax, code } = module;
  if (module.dependency === "pino" || !/pino|transport/.test(code)) return;
  for (const node of syntax.nodes) {
    if (node.type !== "Property" || keyOf(node.key) !== "target") continue;
    if (syntax.parentOf(node)?.type !== "ObjectExpression") continue;
    for (const choice of choicesOf(syntax, node.value)) await follow(module, choice, isTransport(syntax, node));
  }
}

async function follow(module: Module, node: Node, isInTransport: boolean): Promise<void> {
  const value = module.evaluate(node);
  if (value && value.kind !== "text") return;
  const name = value?.partial ? undefined : value?.text;
  const isCertain = isInTransport && module.code.includes("pino");
  if (name === undefined) {
    if (isCertain) module.refuse(node, "names a pino transport by a computed value", "Write the name out.");
    return;
  }
  // pino finds its own file transport by a path, which is followed like any other.
  if (name === "pino/file") return;
  if (!isInTransport && !/\bpino-/.test(name)) return;
  if (isExternal(name, module.options.external)) {
    // pino would look for it from the file of its caller, and bytecode does not know where that is.
    module.replace(node, `require.resolve(${JSON.stringify(name)})`);
    return;
  }
  const file = await module.resolve(name, "require-call");
  if (file) module.replace(node, `${LOCATE.path}(${JSON.stringify(module.add("program", file))})`);
  else if (isCertain) {
    module.refuse(node, `names the pino transport "${name}", which is not found`, "Install it, or pass --external.");
  }
}

/** Whether a property is among the options of a `transport`. */
function isTransport(syntax: Syntax, node: Node): boolean {
  const parent = syntax.parentOf(node);
  if (isCall(parent)) return nameOf(syntax, parent.callee) === "transport";
  if (parent?.type === "VariableDeclarator")
    return /transport|^(targets|pipeline)$/i.test(nameOf(syntax, parent.id) ?? "");
  if (parent?.type === "Property") {
    return (
      keyOf(parent.key) === "transport" ||
      (/^(targets|pipeline)$/.test(keyOf(parent.key) ?? "") && isTransport(syntax, parent))
    );
  }
  return parent?.type.endsWith("Expression") === true && isTransport(syntax, parent);
}
