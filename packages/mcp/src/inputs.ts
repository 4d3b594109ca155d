import { isDeepStrictEqual } from "node:util";
import { type Flag, type Positional, UsageError } from "@rungrad/core";
import { type Call, clearedValue, type GivenValue, isList, kindOf, nothingGiven, suggest } from "@rungrad/core/host";

/** Something that a caller may set. */
export interface Input {
  /** Where its value goes, and under which name. */
  target: "flags" | "args" | "rest" | "stdin";
  name: string;
  declared: Flag | Positional;
  required: boolean;
}

const REST: Flag = { type: "string", multiple: true, description: "Arguments that are handed on untouched" };
const STDIN: Flag = { type: "string", description: "The text that the command reads as its standard input" };

/** What a command declares of its inputs. */
export interface InputSource {
  args?: readonly Positional[];
  /** Every flag that it takes, the global ones included. */
  flags: ReadonlyMap<string, Flag>;
  globalFlags: ReadonlyMap<string, Flag>;
  /** The flags that only change how a result is shown. They give way to a positional of the same name. */
  displayFlags: readonly string[];
  passThrough?: boolean;
  stdin?: boolean;
}

/** A command's inputs by key. That is the declared name, unless a flag has it too. */
export function inputsOf(command: InputSource): Map<string, Input> {
  const { args = [], flags, globalFlags, displayFlags } = command;
  const givesWay = (flag: string) => displayFlags.includes(flag) && args.some(({ name }) => name === flag);
  const settable = [...flags].filter(
    ([name, flag]) => !flag.secret && !flag.hidden && (flag.mcp ?? !globalFlags.has(name)) && !givesWay(name),
  );
  const inputs = new Map<string, Input>();
  function add(target: Input["target"], name: string, declared: Input["declared"], required = false): void {
    const isTaken = target !== "flags" && (inputs.has(name) || settable.some(([flag]) => flag === name));
    inputs.set(isTaken ? `${name}-${target === "args" ? "arg" : "input"}` : name, { target, name, declared, required });
  }
  for (const positional of args) add("args", positional.name, positional, positional.required !== false);
  for (const [name, flag] of settable) add("flags", name, flag, flag.required === true && !flag.env && !flag.config);
  if (command.passThrough) add("rest", "rest", REST);
  if (command.stdin) add("stdin", "stdin", STDIN);
  return inputs;
}

/** Checks a call's keys and JSON types. All else is left to the validation that the shell uses too. */
export function readInputs(inputs: ReadonlyMap<string, Input>, values: object): ReturnType<Call["read"]> {
  const given = nothingGiven();
  let stdin: string | undefined;
  for (const [key, value] of Object.entries(values)) {
    const input = inputs.get(key);
    if (!input) throw unknownInputError(key, inputs);
    const pieces = piecesOf(key, input, value);
    if (!pieces) continue;
    if (input.target === "rest") given.rest = value;
    else if (input.target === "stdin") stdin = value;
    else if (input.target === "flags" || pieces.length > 0) given[input.target].set(input.name, pieces);
  }
  return { given, stdin };
}

/** Gives nothing for an input that counts as not given. Some clients send `null` for each one that they leave out. */
function piecesOf(key: string, { declared, required }: Input, value: unknown): GivenValue[] | undefined {
  const flag = declared as Flag;
  if (flag.negatable && isDeepStrictEqual(value, clearedValue(flag))) return [{ cleared: true }];
  if (value === null && !(required && flag.type === "json")) return undefined;

  const { holds, jsonSchema } = kindOf(declared);
  const many = isList(declared);
  const members = many ? value : [value];
  // A whole number too long for a double has been read as a bigint.
  const numbers = (member: unknown) => (typeof member === "bigint" && flag.type === "number" ? Number(member) : member);
  const plain = Array.isArray(members) ? members.map(numbers) : undefined;
  if (plain?.every(holds)) return plain.map((json) => ({ json }));
  const type = `${jsonSchema.type ?? "any JSON"}${jsonSchema.additionalProperties ? ", with strings as values" : ""}`;
  throw new UsageError(`The input "${key}" must be of type ${many ? "array of " : ""}${type}.`);
}

function unknownInputError(key: string, inputs: ReadonlyMap<string, Input>): UsageError {
  const meant = suggest(key, inputs.keys());
  const hint = meant ? `Did you mean "${meant}"?` : `The inputs are: ${[...inputs.keys()].join(", ") || "none"}.`;
  return new UsageError(`Unknown input: "${key}".`, { hint });
}
