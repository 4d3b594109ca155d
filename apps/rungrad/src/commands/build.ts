import { defineCommand } from "@rungrad/core";
import { TARGETS } from "../build/executable/targets.js";

const kibibytes = (bytes: number) => `${(bytes / 1024).toFixed(1).padStart(8)} KiB`;

const KINDS = [
  ["asset", /\.assets-[0-9a-f]{8}/],
  ["chunk", /\.chunk-\w+\.cjs$/],
  ["program", /\.[cm]js$/],
  ["bytecode cache", /\.cache$/],
  ["source map", /\.map$/],
  ["file of licence notices", /\.txt$/],
] as const;

export const build = defineCommand({
  name: "build",
  summary: "Bundle a CLI for Node, or into one executable that needs no Node",
  mutates: true,
  args: [{ name: "entry", description: "The TypeScript or JavaScript file that calls runMain", complete: "file" }],
  flags: {
    outfile: {
      type: "string",
      short: "o",
      required: true,
      description: "The .cjs file or the executable to write",
      complete: "file",
    },
    "single-file": { type: "boolean", description: "Put everything in that one file, with no chunks beside it" },
    executable: {
      type: "boolean",
      excludes: ["single-file"],
      description: "Write one program that needs no Node. The build needs Bun",
    },
    target: {
      type: "string",
      needs: ["executable"],
      description: "The system that the executable is for, such as darwin-arm64 or windows-x64",
      complete: () => TARGETS,
    },
    external: { type: "string", multiple: true, description: "A package to load from node_modules at run time" },
  },
  examples: [
    "rungrad build src/main.ts --outfile dist/cli.cjs",
    "rungrad build src/main.ts --executable --outfile bin/my-cli",
    "rungrad build src/main.ts --executable --target windows-x64 --outfile bin/my-cli.exe",
  ],
  errors: {
    not_found: "The entry does not exist",
    build_failed: "Something cannot be bundled",
    bun_missing: "Bun is not installed, or is too old",
    target_unavailable: "The runtime for --target could not be downloaded",
    store_busy: "Another program holds the executable that is to be replaced",
  },
  async run({ args, flags, log, signal }) {
    const options = { entry: args.entry, outfile: flags.outfile, external: flags.external, warn: log };
    if (flags.executable) {
      const { buildExecutable } = await import("../build/executable/executable.js");
      return buildExecutable(options, flags.target, signal);
    }
    const { buildCli } = await import("../build/build.js");
    return buildCli({ ...options, form: flags["single-file"] ? "single-file" : "folder" });
  },
  render({ files: [entry, ...others], bytes }) {
    const labelOf = (path: string) => KINDS.find(([, pattern]) => pattern.test(path))?.[0];
    const totals = KINDS.flatMap(([label]) => {
      const files = others.filter(({ path }) => labelOf(path) === label);
      const size = files.reduce((sum, file) => sum + file.bytes, 0);
      return files.length > 0 ? `${kibibytes(size)}  ${files.length} ${label}${files.length > 1 ? "s" : ""}` : [];
    });
    const first = `${kibibytes(entry?.bytes ?? 0)}  ${entry?.path}`;
    return others.length > 0 ? [first, ...totals, `${kibibytes(bytes)}  in all`].join("\n") : first;
  },
});
