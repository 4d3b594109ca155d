// Most expressions only pick parts of a result, and jq takes longer to load than a whole run takes. These are answered
// here. Nothing here ever fails: any other syntax, and any input of an unexpected type, is left to jq.
import type { JsonValue } from "@rungrad/envelope";
import * as steps from "./steps.js";
import { giveUp, NOT_SIMPLE, outputsOf, type Step } from "./steps.js";

/** Gives an input's outputs, or nothing if jq must. */
export type SimpleFilter = (input: JsonValue) => JsonValue[] | undefined;

/** A field, a word, a short integer, a string without escapes, a comparison, or any one other character. */
const TOKEN = /\.?[A-Za-z_]\w*|-?\d{1,9}|"[^"\\\p{Cc}\p{Cs}]*"|[=!<>]=|\.\.|[^ \t\r\n]/gu;
const MAX_TOKENS = 200;
/** Each comma can repeat the input, so that `[., .] | [., .] | ...` doubles it. jq has limits that stop that. */
const MAX_GROWTH = 50;
const WORDS = new Map<string | undefined, Step>([
  ["length", steps.length],
  ["true", steps.constant(true)],
  ["false", steps.constant(false)],
  ["null", steps.constant(null)],
]);

/** The filter for an expression that is made only of paths, `select`, `map`, `length`, comparisons, lists and objects. */
export function simpleFilter(expression: string): SimpleFilter | undefined {
  const step = unlessGivenUp(() => parse(expression.match(TOKEN) ?? []));
  return step && ((input) => unlessGivenUp(() => outputsOf(step, input)));
}

function unlessGivenUp<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (thrown) {
    if (thrown === NOT_SIMPLE) return undefined;
    throw thrown;
  }
}

function parse(tokens: string[]): Step {
  let growth = 1;
  const took = (token: string) => tokens[0] === token && tokens.shift() !== undefined;
  const take = (pattern: RegExp) => (pattern.test(tokens[0] ?? "") ? tokens.shift() : undefined);
  const before = <Parsed>(token: string, parsed: Parsed) => (took(token) ? parsed : giveUp());
  const string = () => take(/^"[^"]*"$/)?.slice(1, -1);

  function integer(): number | undefined {
    const digits = take(/^(\d|-[1-9])/);
    return digits === undefined ? undefined : Number(digits);
  }

  function separated<Member>(member: () => Member): Member[] {
    const members = [member()];
    while (took(",")) members.push(member());
    growth *= members.length;
    return members;
  }

  function pipeline(): Step {
    const stage = steps.inTurn(separated(operation));
    return took("|") ? steps.pipe(stage, pipeline()) : stage;
  }

  function operation(): Step {
    const left = term();
    const compare = steps.comparison(tokens[0]);
    return compare && tokens.shift() ? compare(left, term()) : left;
  }

  function term(): Step {
    const literal = string() ?? integer();
    if (literal !== undefined) return steps.constant(literal);
    if (took("[")) return steps.collect(before("]", pipeline()));
    if (took("{")) return steps.object(before("}", separated(entry)));
    if (took("select")) return steps.select(argument());
    if (took("map")) return steps.collect(steps.pipe(steps.members, argument()));
    if (took(".")) return path(steps.identity);
    return tokens[0]?.startsWith(".") ? path(suffix() ?? giveUp()) : (WORDS.get(tokens.shift()) ?? giveUp());
  }

  const argument = () => (took("(") ? before(")", pipeline()) : giveUp());

  function entry(): [string, Step] {
    const name = string() ?? take(/^[a-z_]/i) ?? giveUp();
    return [name, took(":") ? term() : steps.field(name)];
  }

  function path(start: Step): Step {
    const next = suffix();
    return next ? path(steps.pipe(start, next)) : start;
  }

  function suffix(): Step | undefined {
    const name = take(/^\.\w/)?.slice(1);
    const step = name !== undefined ? steps.field(name) : took("[") ? before("]", subscript()) : undefined;
    // `?` changes nothing for an input of the expected type.
    if (step) took("?");
    return step;
  }

  function subscript(): Step {
    const name = string();
    if (name !== undefined) return steps.field(name);
    const start = integer();
    if (!took(":")) return start === undefined ? steps.members : steps.element(start);
    const end = integer();
    return (start ?? end) === undefined ? giveUp() : steps.slice(start, end);
  }

  const whole = tokens.length <= MAX_TOKENS ? pipeline() : giveUp();
  return tokens.length === 0 && growth <= MAX_GROWTH ? whole : giveUp();
}
