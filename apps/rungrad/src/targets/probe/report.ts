import { writeFileSync } from "node:fs";
import { commandPathsOf } from "@rungrad/adapters";
import { type ParserName, REQUEST_VARIABLE, type Report, type Request } from "./protocol.js";

export const request: Request = JSON.parse(process.env[REQUEST_VARIABLE] ?? "{}");

// Unlike `exit`, this runs none of the program's listeners. It is taken now, before a library can wrap it.
const reallyExit: (code: number) => never = Reflect.get(process, "reallyExit").bind(process);

/** Leaves a report that holds unless a later one replaces it. */
export function note(report: Report): void {
  const commandPaths = "description" in report ? commandPathsOf(report.description) : undefined;
  writeFileSync(request.reportFile, JSON.stringify({ ...report, commandPaths }));
}

export function end(report: Report): never {
  note(report);
  return reallyExit(0);
}

export function fail(error: unknown): never {
  return end({ problem: `has definitions that cannot be read. ${error instanceof Error ? error.message : error}` });
}

/** Every parser is watched, so that the wrong `--from` runs no action either. */
export function expectParser(parser: ParserName): void {
  if (parser !== request.parser) end({ problem: `parses with ${parser}.`, parser });
}
