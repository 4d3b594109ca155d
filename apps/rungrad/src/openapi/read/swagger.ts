import { messageOf } from "@rungrad/envelope";
import { asList, asNode, brokenAt, type Node } from "./node.js";

/** Converts Swagger 2 to OpenAPI 3. */
export async function fromSwagger(root: Node, label: string): Promise<Node> {
  const { convertObj } = await import("swagger2openapi");
  // The converter loses this for a form's fields and for tabs, but keeps an extension.
  for (const parameter of parametersIn(root)) {
    if (parameter.type === "array") parameter["x-collectionFormat"] = parameter.collectionFormat ?? "csv";
  }
  const info = { title: "", version: "", ...asNode(root.info) };
  try {
    const options = { patch: true, warnOnly: true, anchors: true, refSiblings: "preserve" };
    const { openapi: converted } = await convertObj({ ...root, swagger: "2.0", openapi: undefined, info }, options);
    return { ...converted, openapi: "3.0.0" };
  } catch (error) {
    throw brokenAt(label, `It is not valid Swagger 2: ${messageOf(error)}`);
  }
}

function parametersIn(root: Node): Node[] {
  const valuesOf = (node: unknown) => Object.values(asNode(node));
  const owners = valuesOf(root.paths).flatMap((item) => [item, ...valuesOf(item)]);
  return [...valuesOf(root.parameters), ...owners.flatMap((owner) => asList(asNode(owner).parameters))].map(asNode);
}
