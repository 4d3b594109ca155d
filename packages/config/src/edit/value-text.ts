/** A text that every YAML reader takes for text, in a list or a map too. */
const PLAIN = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)(?:[a-z_/]|~\/)(?:[\w./@+=-]|:(?=.))*$/i;
/** JSON leaves these as they are. YAML wants them escaped, and the last would pass for a wrong encoding. */
const UNSAFE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffd-\uffff]/g;

/** A value on one line, as JSON or as YAML. */
export function valueText(value: unknown, isJson: boolean): string {
  if (typeof value === "string") return !isJson && PLAIN.test(value) ? value : quoted(value);
  if (Array.isArray(value)) return `[${value.map((item) => valueText(item, isJson)).join(", ")}]`;
  if (value === null || typeof value !== "object") return String(value);
  const pairs = Object.entries(value).map(([key, item]) => `${valueText(key, isJson)}: ${valueText(item, isJson)}`);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

function quoted(text: string): string {
  return JSON.stringify(text).replace(UNSAFE, (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
