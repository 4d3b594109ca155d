import type { JsonObject, JsonValue } from "@rungrad/envelope";

/** Hands on each output for an input. It throws `NOT_SIMPLE` for an input of any type but the one that it is meant for. */
export type Step = (input: JsonValue, emit: (output: JsonValue) => void) => void;

/** Thrown where jq itself must answer, whether that is with a result or with an error. */
export const NOT_SIMPLE = Symbol("not simple");

export function giveUp(): never {
  throw NOT_SIMPLE;
}

const objectOf = (value: JsonValue): JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? value : giveUp();
const listOf = (value: JsonValue) => (Array.isArray(value) ? value : giveUp());
const numberOf = (value: JsonValue) => (typeof value === "number" ? value : giveUp());
/** jq compares collections by their content, and long integers by its own rules. */
const scalarOf = (value: JsonValue) =>
  typeof value === "bigint" || (typeof value === "object" && value !== null) ? giveUp() : value;
const membersOf = (value: JsonValue) =>
  Array.isArray(value) ? value : Object.values(objectOf(value)).filter((member) => member !== undefined);

export function outputsOf(step: Step, input: JsonValue): JsonValue[] {
  const outputs: JsonValue[] = [];
  step(input, (output) => outputs.push(output));
  return outputs;
}

/** With any other number of outputs, jq goes through every combination of them. */
function onlyOutput(step: Step, input: JsonValue): JsonValue {
  const outputs = outputsOf(step, input);
  return outputs.length === 1 ? (outputs[0] as JsonValue) : giveUp();
}

function computed(compute: (input: JsonValue) => JsonValue): Step {
  return (input, emit) => emit(compute(input));
}

function nullable(lookUp: (input: JsonValue) => JsonValue | undefined): Step {
  return computed((input) => (input === null ? null : (lookUp(input) ?? null)));
}

export const identity = computed((input) => input);
export const constant = (value: JsonValue) => computed(() => value);
export const length = computed((input) => membersOf(input).length);
export const collect = (step: Step) => computed((input) => outputsOf(step, input));
export const element = (index: number) => nullable((input) => listOf(input).at(index));
export const slice = (start?: number, end?: number) => nullable((input) => listOf(input).slice(start, end));
export const field = (name: string) =>
  nullable((input) => (Object.hasOwn(objectOf(input), name) ? objectOf(input)[name] : null));
export const object = (fields: readonly (readonly [name: string, value: Step])[]) =>
  computed((input) => Object.fromEntries(fields.map(([name, step]) => [name, onlyOutput(step, input)])));

export const members: Step = (input, emit) => {
  for (const member of membersOf(input)) emit(member);
};

export function pipe(first: Step, second: Step): Step {
  return (input, emit) => first(input, (output) => second(output, emit));
}

export function inTurn(steps: readonly Step[]): Step {
  return (input, emit) => {
    for (const step of steps) step(input, emit);
  };
}

export function select(condition: Step): Step {
  return (input, emit) => {
    const verdict = onlyOutput(condition, input);
    if (verdict !== false && verdict !== null) emit(input);
  };
}

const COMPARISONS = new Map<string | undefined, (left: JsonValue, right: JsonValue) => boolean>([
  ["==", (left, right) => scalarOf(left) === scalarOf(right)],
  ["!=", (left, right) => scalarOf(left) !== scalarOf(right)],
  ["<", (left, right) => numberOf(left) < numberOf(right)],
  ["<=", (left, right) => numberOf(left) <= numberOf(right)],
  [">", (left, right) => numberOf(left) > numberOf(right)],
  [">=", (left, right) => numberOf(left) >= numberOf(right)],
]);

/** What makes the step for an operator, if it is a comparison. */
export function comparison(operator: string | undefined): ((left: Step, right: Step) => Step) | undefined {
  const holds = COMPARISONS.get(operator);
  return holds && ((left, right) => computed((input) => holds(onlyOutput(left, input), onlyOutput(right, input))));
}
