/** Narrower than this, a cut cell says nothing. */
const MIN_WIDTH = 6;

/** Takes cells from the widest columns until they fit in `room`. Gives nothing if they cannot. */
export function fitWidths(natural: readonly number[], room: number): number[] | undefined {
  const capped = (cap: number) => natural.map((width) => Math.min(width, cap));
  const total = (cap: number) => capped(cap).reduce((sum, width) => sum + width, 0);
  if (total(Number.POSITIVE_INFINITY) <= room) return [...natural];
  if (total(MIN_WIDTH) > room) return undefined;

  let cap = MIN_WIDTH;
  while (total(cap + 1) <= room) cap++;
  return capped(cap);
}
