import { rmSync, statSync } from "node:fs";
import { CliError, defineCommand } from "@rungrad/core";

export const deleteCommand = defineCommand({
  name: "delete",
  summary: "Delete a file",
  destructive: true,
  args: [{ name: "file", description: "The file to delete", complete: "file" }],
  examples: ["__NAME__ delete notes.txt --dry-run", "__NAME__ delete notes.txt --confirm"],
  related: ["list"],
  plan({ args: { file } }) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new CliError(`There is no file "${file}".`, { code: "not_found" });
    return { file, bytes: stats.size };
  },
  apply({ file }) {
    rmSync(file);
    return { deleted: file };
  },
});
