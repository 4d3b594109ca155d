import { UsageError } from "@rungrad/core";

/** A name must work as an npm package, a file, a command and an identifier at once. */
export function checkName(name: string): void {
  if (/^[a-z][a-z0-9]*([_-][a-z0-9]+)*$/.test(name) && name.length <= 64) return;
  const hint =
    "Use up to 64 lowercase letters, digits and single dashes or underscores, starting with a letter, as in my-cli.";
  throw new UsageError(`"${name}" cannot be a name.`, { hint });
}
