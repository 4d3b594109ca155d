import type { JsonValue } from "@rungrad/envelope";

/** What one of the framework's own commands prints. */
export interface Listing {
  /** The envelope's `command`. */
  command: string;
  data(): Promise<JsonValue>;
  text(): Promise<string>;
  /** Its text is all of stdout in every format, with no envelope. */
  isDocument?: boolean;
}
