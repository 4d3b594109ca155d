import { defineCommand } from "@rungrad/core";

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
  summary: "Bundle a CLI into an executable that needs no node_modules",
  mutates: true,
  args: [{ name: "entry", description: "The TypeScript or JavaScript file that calls runMain", complete: "file" }],
  flags: {
    outfile: { type: "string", short: "o", required: true, description: "The .cjs file to write", complete: "file" },
    "single-file": { type: "boolean", description: "Put everything in that one file, with no chunks beside it" },
    external: { type: "string", multiple: true, description: "A package to load from node_modules at run time" },
  },
  examples: ["rungrad build src/main.ts --outfile dist/cli.cjs"],
  errors: { not_found: "The entry does not exist", build_failed: "Something cannot be bundled" },
  async run({ args, flags, log }) {
    const { buildCli } = await import("../build/build.js");
    const { outfile, "single-file": singleFile, external } = flags;
    return buildCli({ entry: args.entry, outfile, singleFile, external, warn: log });
  },
  render({ files: [entry, ...others], bytes }) {
    const labelOf = (path: string) => KINDS.find(([, pattern]) => pattern.test(path))?.[0];
    const totals = KINDS.flatMap(([label]) => {
      const files = others.filter(({ path }) => labelOf(path) === label);
      const size = files.reduce((sum, file) => sum + file.bytes, 0);
      return files.length > 0 ? `${kibibytes(size)}  ${files.length} ${label}${files.length > 1 ? "s" : ""}` : [];
    });
    return [`${kibibytes(entry?.bytes ?? 0)}  ${entry?.path}`, ...totals, `${kibibytes(bytes)}  in all`].join("\n");
  },
});
