import fc from "fast-check";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

/** Seeded and quick. With FUZZ_SECONDS it takes a new seed, and goes on for that long. */
const parameters = (numRuns) =>
  seconds ? { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: seconds * 1000 } : { seed: 20270102, numRuns };

export const propertyTimeout = 60_000 + seconds * 1000;

export function holdsFor(arbitrary, check, runs = 400) {
  return fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    parameters(runs),
  );
}
