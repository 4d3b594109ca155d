// biome-ignore-all lint/suspicious/noControlCharactersInRegex: finding them is this module's job.

/** What a terminal would obey, and the marks that reorder a line on screen. Tabs, LF and CRLF are not among them. */
const CONTROLS = /(?!\r\n)[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const CONTROL_IN_LINE = /[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/;

/** What `JSON.stringify` leaves raw although terminals obey it or readers split lines at it. */
const CONTROLS_IN_JSON = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Up to here, looking at each character costs a short run less than compiling the pattern does. */
const MAX_SCANNED_LENGTH = 256;

const spell = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Spells out control characters, as in `\u001b`, so that text shows as text. Tabs and line breaks stay. */
export function escapeControls(text: string): string {
  return text.length <= MAX_SCANNED_LENGTH && isPlainAscii(text) ? text : text.replace(CONTROLS, spell);
}

function isPlainAscii(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7e || (code < 0x20 && code !== 0x0a)) return false;
  }
  return true;
}

/** Like `escapeControls`, for text that must stay on one line. */
export function escapeLine(text: string): string {
  if (!CONTROL_IN_LINE.test(text)) return text;
  return escapeControls(text).replaceAll("\r", "\\r").replaceAll("\n", "\\n").replaceAll("\t", "\\t");
}

/** Makes JSON text safe for a terminal without changing what it parses to. */
export function escapeJsonControls(json: string): string {
  // Most JSON is ASCII, and for a large text these two native scans are several times faster than the pattern.
  const isPlain = Buffer.byteLength(json) === json.length && !json.includes("\x7f");
  return isPlain ? json : json.replace(CONTROLS_IN_JSON, spell);
}
