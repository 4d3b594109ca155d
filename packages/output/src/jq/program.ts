import { MAX_OUTPUTS } from "./limits.js";

/**
 * jq's ways to reach its process, redefined so that an input's outputs depend on that input alone. Left as they are,
 * `input` would take the next item of a batch, `halt` would drop the rest of it, and `$ENV` would show made-up values.
 */
const SANDBOX = [
  "label $__halt | {} as $ENV |",
  "def env: {};",
  'def input: error("No more inputs");',
  "def inputs: empty;",
  "def input_filename: null;",
  "def input_line_number: 0;",
  "def debug: .;",
  "def debug(message): .;",
  "def stderr: .;",
  "def halt: break $__halt;",
  "def halt_error: error;",
  "def halt_error($code): if $code == 0 then halt else error end;",
].join(" ");

/**
 * Wraps an expression so that jq prints one line for each input: the list of its outputs, or else `{ error }` and no
 * further line. The expression must compile by itself, or its brackets could pair with those around it.
 */
export function framed(expression: string): string {
  // The second line break ends a comment that a backslash has continued.
  const outputs = `[limit(${MAX_OUTPUTS + 1}; ${SANDBOX} (${expression}\n\n))]`;
  const counted = `if length > ${MAX_OUTPUTS} then error("it gave more than ${MAX_OUTPUTS / 1e6} million outputs") end`;
  return `try (${outputs} | ${counted}) catch ({ error: . }, halt)`;
}
