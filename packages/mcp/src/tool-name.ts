const MAX_NAME_LENGTH = 64;

/** Every client takes these characters and this length. Where letters are lost, a hash keeps two names apart. */
export function toolName(words: readonly string[]): string {
  const whole = words.join("_");
  return whole.length <= MAX_NAME_LENGTH && /^[ -~]*$/.test(whole) ? plain(whole) : hashed(whole);
}

/** A name for a command whose usual one another command has. */
export function secondToolName(words: readonly string[]): string {
  return hashed(words.join("_"), words.join(" "));
}

const plain = (text: string) => text.replace(/[^\w-]/g, "_");

function hashed(whole: string, identity = whole): string {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256").update(identity).digest("hex").slice(0, 8);
  return `${plain(whole).slice(0, MAX_NAME_LENGTH - hash.length - 1)}_${hash}`;
}
