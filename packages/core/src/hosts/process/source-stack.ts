/**
 * Points the frames of a stack into the source, wherever a file has a map beside it. Node would do that only for files
 * that are loaded after it has been asked to, and by then the tool's own variable is not known yet.
 */
export function pointIntoSource(stack: string): string {
  const { readFileSync, realpathSync } = process.getBuiltinModule("node:fs");
  const { pathToFileURL } = process.getBuiltinModule("node:url");
  const { SourceMap } = process.getBuiltinModule("node:module");
  return stack.replace(
    /(?<=^ +at (?:.*\(|async )?)(?!async )([^\s(][^(\n]*):(\d+):(\d+)(?=\)?(?: \{)?$)/gm,
    (frame, file, line, column) => {
      try {
        // The chunks of a built CLI go by their bare names, and are beside its entry.
        const url = new URL(`${file}.map`, pathToFileURL(realpathSync(process.argv[1] as string)));
        const entry = new SourceMap(JSON.parse(readFileSync(url, "utf8"))).findEntry(line - 1, column - 1);
        return "originalSource" in entry
          ? `${new URL(entry.originalSource, url)}:${entry.originalLine + 1}:${entry.originalColumn + 1}`
          : frame;
      } catch {
        return frame;
      }
    },
  );
}
