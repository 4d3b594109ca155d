import { spawnSync } from "node:child_process";
import { inspect } from "node:util";
import { workFolder, write } from "./work-folder.js";

/** A program, and the proof that it did its work. */
export interface Entrant {
  /** This Node, unless set. */
  program?: string;
  argv: readonly string[];
  env?: Record<string, string>;
  stdin?: string;
  prints?: string;
  /** A text that stdout must hold exactly so many times, such as once for each row. */
  repeats?: { text: string; times: number };
  exitCode?: number;
}

export type Times<Name extends string = string> = Record<Name, number>;

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (Number(sorted[Math.floor(middle)]) + Number(sorted[Math.ceil(middle)])) / 2;
}

function occurrences(bytes: Buffer, text: string): number {
  let count = 0;
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1)) count++;
  return count;
}

/** Runs a program with its output in pipes, as an agent would. Throws if it does not do what it should. */
export function runOnce({ program = process.execPath, argv, env, stdin, prints = "", repeats, exitCode = 0 }: Entrant) {
  const start = performance.now();
  const { error, status, stdout, stderr } = spawnSync(program, argv, {
    cwd: workFolder,
    env: { PATH: process.env.PATH, HOME: workFolder, ...env },
    input: stdin,
    maxBuffer: 2 ** 30,
  });
  const elapsed = performance.now() - start;
  if (error) throw error;
  const failure = (what: string) =>
    new Error(`${program} ${argv.join(" ").slice(0, 300)} ${what}: ${stderr.subarray(0, 500)}`);
  if (status !== exitCode) throw failure(`exited ${status}`);
  if (!stdout.includes(prints) && !stderr.includes(prints)) throw failure(`did not print ${prints}`);
  if (repeats && occurrences(stdout, repeats.text) !== repeats.times) {
    throw failure(`did not print ${repeats.text} ${repeats.times} times`);
  }
  return { elapsed, stdout, stderr };
}

/** Times work in this process. Its answer is checked once the clock has stopped, and a wrong one throws. */
export function timed<Answer>(work: () => Answer | Promise<Answer>, isRight: (answer: Answer) => boolean) {
  return async (): Promise<number> => {
    const start = performance.now();
    const answer = await work();
    const elapsed = performance.now() - start;
    if (!isRight(answer)) throw new Error(`A call gave a wrong answer: ${inspect(answer).slice(0, 500)}`);
    return elapsed;
  };
}

type Measurements<Name extends string> = Record<Name, () => number | Promise<number>>;

/** The median of each measurement. */
export async function interleave<Name extends string>(measurements: Measurements<Name>, rounds: number) {
  return mapValues(await sample(measurements, rounds), median);
}

/** The measurements take turns in a rotating order, after one round that warms the caches. */
async function sample<Name extends string>(measurements: Measurements<Name>, rounds: number) {
  const names = Object.keys(measurements) as Name[];
  const samples = mapValues(measurements, (): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const value = await measurements[name]();
      if (round > 0) samples[name].push(value);
    }
  }
  return samples;
}

/** Whole-process milliseconds. */
export function race<Name extends string>(entrants: Record<Name, Entrant>, rounds: number): Promise<Times<Name>> {
  return interleave(mapValues(entrants, timeOf), rounds);
}

const timeOf = (entrant: Entrant) => () => runOnce(entrant).elapsed;

/** Milliseconds beyond an empty program of the given module type, and that program's own time. */
export async function overheads<Name extends string>(entrants: Record<Name, Entrant>, rounds: number, type = "mjs") {
  const all = { ...entrants, empty: { argv: [write(`empty.${type}`, "")] } };
  const samples = await sample(mapValues<Name | "empty", Entrant, () => number>(all, timeOf), rounds);
  // A machine has slow spells, so each time is compared with that of the same round.
  const beyond = (name: Name) => median(samples[name].map((time, round) => time - Number(samples.empty[round])));
  return { empty: median(samples.empty), beyond: mapValues(entrants, (_, name) => beyond(name)) };
}

export function mapValues<Name extends string, From, To>(
  record: Record<Name, From>,
  map: (value: From, name: Name) => To,
): Record<Name, To> {
  const entries = Object.entries<From>(record).map(([name, value]) => [name, map(value, name as Name)]);
  return Object.fromEntries(entries);
}

/** For work that takes far longer than a start-up. */
export const fewer = (rounds: number) => Math.ceil(rounds / 10);
