// Every run checks names. V8 compiles a pattern for its first use and again for its second, which costs far more than
// looking at the characters does.

/** Whether a text is one letter of ASCII. */
export function isLetter(text: unknown): boolean {
  return (
    typeof text === "string" && text.length === 1 && ((text >= "a" && text <= "z") || (text >= "A" && text <= "Z"))
  );
}

/** Whether a text is a letter followed by letters, digits, `_`, `.` and `-`, as the name of every input is. */
export function isPlainName(text: unknown): boolean {
  if (typeof text !== "string" || !isLetter(text[0])) return false;
  for (const character of text) if (!isLetter(character) && !"0123456789_.-".includes(character)) return false;
  return true;
}
