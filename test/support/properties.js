import fc from "fast-check";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

/** Seeded and quick. With FUZZ_SECONDS it takes a new seed, and goes on for that long. */
const parameters = seconds
  ? { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: seconds * 1000 }
  : { seed: 20270102, numRuns: 400 };

export const propertyTimeout = 60_000 + seconds * 1000;

export function holdsFor(arbitrary, check) {
  return fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    parameters,
  );
}
