import { readdirSync, statSync } from "node:fs";
import { CliError, defineCommand } from "@rungrad/core";

export const listCommand = defineCommand({
  name: "list",
  summary: "List what is in a folder",
  args: [{ name: "folder", description: "The current folder, unless given", required: false, complete: "directory" }],
  examples: ["__NAME__ list src --json"],
  related: ["delete"],
  run({ args: { folder = "." } }) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new CliError(`There is no folder "${folder}".`, { code: "not_found" });
    }
    return readdirSync(folder).sort();
  },
  render: (names) => names.join("\n"),
});
