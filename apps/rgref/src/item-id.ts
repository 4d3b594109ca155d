export const idOf = (number: number) => `it_${number}`;

/** The number in an id of the form that rgref gives out. */
export function numberOf(id: string): number | undefined {
  const digits = /^it_(\d+)$/.exec(id)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
