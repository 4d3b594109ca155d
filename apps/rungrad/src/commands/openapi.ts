import { CliError, defineCommand, defineService } from "@rungrad/core";
import type { Generation } from "../openapi/generate.js";
import { DOCUMENT_ERRORS, documentFlags, noteLines } from "./openapi-input.js";

/** Carries the compiled files from `plan` to `apply`. They are too large to be in the plan. */
const held = defineService((): { generation?: Generation } => ({}));

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const openapi = defineCommand({
  name: "openapi",
  summary: "Compile an OpenAPI document into commands",
  args: [{ name: "document", description: "A file or URL, in Swagger 2 or OpenAPI 3", complete: "file" }],
  flags: {
    out: {
      type: "string",
      short: "o",
      required: true,
      description: "The folder for the commands",
      complete: "directory",
    },
    ...documentFlags,
    check: { type: "boolean", description: "Write nothing, and fail if the folder is out of date" },
  },
  examples: [
    "rungrad openapi api.yaml --out src/api",
    "rungrad openapi api.yaml --overlay cli.yaml --out src/api --check",
  ],
  related: ["new"],
  errors: {
    ...DOCUMENT_ERRORS,
    api_drift: "With --check, the folder is out of date",
    foreign_file: "A file that was not generated is in the way",
    write_failed: "The folder cannot be read or written",
  },
  mutates: ({ flags }) => !flags.check,
  async plan({ args, flags: { out, overlay, remote, check }, use, reviewed }) {
    const { generate } = await import("../openapi/generate.js");
    const generation = await generate(args.document, out, { overlays: overlay, remote });
    const { changes, summary } = generation;
    if (check && changes.write.length + changes.remove.length > 0) {
      const hint = "Run the same command without --check.";
      throw new CliError(`The commands in ${out} are out of date.`, { code: "api_drift", hint, details: changes });
    }
    use(held).generation = generation;
    return { out, ...summary, ...changes, digest: reviewed ? generation.digest() : undefined };
  },
  apply({ out, commands, groups, notes, write, remove }, { use }) {
    if (write.length + remove.length > 0) use(held).generation?.write();
    return { out, commands, groups, notes, written: write, removed: remove };
  },
  renderPlan: ({ write, remove, notes }) =>
    [...noteLines(notes), ...write.map((name) => `write: ${name}`), ...remove.map((name) => `remove: ${name}`)].join(
      "\n",
    ),
  render({ out, commands, groups, notes, written, removed }) {
    const changed = written.length + removed.length;
    const state =
      changed > 0 ? `Files written: ${written.length}. Removed: ${removed.length}.` : "They were up to date.";
    return [
      ...noteLines(notes),
      `${out} has ${counted(commands, "command")} in ${counted(groups, "group")}. ${state}`,
    ].join("\n");
  },
});
