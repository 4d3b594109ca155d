import { toJson } from "../json/stringify.js";

/** Puts any thrown value into words, and never throws itself. */
export function messageOf(thrown: unknown): string {
  try {
    if (typeof thrown === "string" && thrown !== "") return thrown;
    if (typeof thrown !== "object" || thrown === null) return `The value ${String(thrown) || '""'} was thrown.`;
    const { message, name, cause } = thrown as Partial<Error>;
    if (typeof message !== "string") return `The value ${toJson(thrown)} was thrown.`;
    const reason = cause instanceof Error && !message.includes(cause.message) ? `: ${cause.message}` : "";
    return `${message || name || "Error"}${reason}`;
  } catch {
    return "A value that cannot be shown was thrown.";
  }
}
