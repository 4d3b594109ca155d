import { defineCommand } from "@rungrad/core";

const kibibytes = (bytes: number) => `${(bytes / 1024).toFixed(1).padStart(8)} KiB`;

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
    const total = (label: string, files: typeof others) =>
      files.length > 0
        ? `${kibibytes(files.reduce((sum, file) => sum + file.bytes, 0))}  ${files.length} ${label}`
        : [];
    const isCache = ({ path }: { path: string }) => path.endsWith(".cache");
    return [
      `${kibibytes(entry?.bytes ?? 0)}  ${entry?.path}`,
      total(
        "chunks",
        others.filter((file) => !isCache(file)),
      ),
      total("bytecode caches", others.filter(isCache)),
      `${kibibytes(bytes)}  in all`,
    ]
      .flat()
      .join("\n");
  },
});
