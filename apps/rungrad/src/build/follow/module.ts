import type { Companion } from "../companions.js";
import type { BundleOptions } from "../options.js";
import type { Node, Syntax } from "./syntax.js";
import type { Evaluate } from "./values.js";

/** A module that is being searched for what the bundler would miss, and the ways to change it. */
export interface Module {
  id: string;
  code: string;
  syntax: Syntax;
  evaluate: Evaluate;
  options: BundleOptions;
  /** The package that it is from, unless it is the author's own code. */
  dependency: string | undefined;
  /** The file that an import in this module would load. */
  resolve(specifier: string, kind: "require-call" | "import-statement"): Promise<string | undefined>;
  replace(node: Node, code: string): void;
  wrap(node: Node, before: string, after: string): void;
  /** Has a file built or copied, if the code that names it is in the bundle. Gives its name in the build. */
  add(kind: Companion["kind"], source: string): string;
  /** Fails the build, if this code is in the bundle. The advice is for the author's own code. */
  refuse(node: Node, fault: string, advice: string): void;
  warn(node: Node, fault: string): void;
}

/** The files that the bundler takes for code. */
export const SCRIPT = /\.[cm]?[jt]sx?$/;
