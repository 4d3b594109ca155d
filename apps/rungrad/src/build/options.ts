import type { companionNames } from "./companions.js";

export interface BuildOptions {
  entry: string;
  outfile: string;
  /** A folder of chunks or a single file, both for Node, or one file with Bun inside. */
  form: "folder" | "single-file" | "executable";
  external: readonly string[];
  warn(message: string): void;
}

export interface BundleOptions extends BuildOptions {
  /** What the name of each file of the bundle starts with. */
  stem: string;
  names: ReturnType<typeof companionNames>;
}
