/** The most JSON that jq takes in or gives out at once. It stays clear of the longest string that Node can make. */
export const MAX_MEGABYTES = 400;
export const MAX_BYTES = MAX_MEGABYTES * 1e6;

/** The most outputs for one input. An endless expression is stopped here long before it has filled the memory. */
export const MAX_OUTPUTS = 10e6;

/** The memory that jq may use. Data takes it ten or more times the room of its JSON, and it can address 4 GiB. */
export function memoryFor(input: string): number {
  return Math.min(4e9, 1e9 + 32 * input.length);
}
