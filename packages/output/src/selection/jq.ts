import { UsageError } from "@rungrad/core";
import { type JsonValue, parseJson, stringify } from "@rungrad/envelope";
import { raw } from "jq-wasm/inline";

/** Refuses an expression that does not compile, and returns a function that gives its outputs for an input. */
export async function compileJq(expression: string): Promise<(input: JsonValue) => Promise<JsonValue[]>> {
  if (expression.trim() === "") throw new UsageError("--jq has an empty expression.");
  // With no input, jq compiles the expression and evaluates nothing.
  await runJq(expression, "");
  return async (input) => (await runJq(expression, stringify(input))).split("\n").filter(Boolean).map(parseJson);
}

async function runJq(expression: string, input: string): Promise<string> {
  const before = process.exitCode;
  const { stdout, stderr, exitCode } = await raw(input, expression, ["--compact-output", "--"]).finally(() => {
    // The WebAssembly runtime takes jq's exit code for the process's own.
    process.exitCode = before;
  });
  if (exitCode === 0) return stdout;
  const reason = stderr.split("\n")[0]?.replace(/^jq: error( \(at [^)]*\))?: |:$/g, "") || `exit code ${exitCode}`;
  throw new UsageError(`The --jq expression failed: ${reason}.`);
}
