import { spawnSync } from "node:child_process";
import { workFolder, write } from "./work-folder.js";

/** A program, and the proof that it did its work. */
export interface Entrant {
  /** This Node, unless set. */
  program?: string;
  argv: readonly string[];
  env?: Record<string, string>;
  stdin?: string;
  prints?: string;
  exitCode?: number;
}

export type Times<Name extends string = string> = Record<Name, number>;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Runs a program with its output in pipes, as an agent would. Throws if it does not do what it should. */
export function runOnce({ program = process.execPath, argv, env, stdin, prints = "", exitCode = 0 }: Entrant) {
  const start = performance.now();
  const { error, status, stdout, stderr } = spawnSync(program, argv, {
    cwd: workFolder,
    env: { PATH: process.env.PATH, HOME: workFolder, ...env },
    input: stdin,
    maxBuffer: 2 ** 30,
  });
  const elapsed = performance.now() - start;
  if (error) throw error;
  if (status !== exitCode || !(stdout.includes(prints) || stderr.includes(prints))) {
    throw new Error(
      `${program} ${argv.join(" ").slice(0, 300)} exited ${status} without "${prints}": ${stderr.subarray(0, 500)}`,
    );
  }
  return { elapsed, stdout, stderr };
}

/** Times work in this process. Throws if it gives false. */
export function timed(succeeds: () => Promise<boolean>): () => Promise<number> {
  return async () => {
    const start = performance.now();
    if (!(await succeeds())) throw new Error("A call failed.");
    return performance.now() - start;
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
