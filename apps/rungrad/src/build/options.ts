import type { companionNames } from "./companions.js";

export interface BundleOptions {
  entry: string;
  outfile: string;
  singleFile: boolean;
  external: readonly string[];
  names: ReturnType<typeof companionNames>;
  warn(message: string): void;
}
