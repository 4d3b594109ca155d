import { UsageError } from "@rungrad/core";

/** The systems that an executable can be built for. */
export const TARGETS = [
  "linux-x64",
  "linux-arm64",
  "linux-x64-musl",
  "linux-arm64-musl",
  "darwin-x64",
  "darwin-arm64",
  "windows-x64",
  "windows-arm64",
];

/** Takes a target under Bun's name for it too, which has `bun-` in front. */
export function checkedTarget(given: string): string {
  const target = given.replace(/^bun-/, "");
  if (TARGETS.includes(target)) return target;
  throw new UsageError(`"${given}" is not a target.`, { hint: `Use one of ${TARGETS.join(", ")}.` });
}

/** Windows runs only a file that ends in `.exe`. With no target, the executable is for this system. */
export function outfileFor(outfile: string, target: string | undefined): string {
  if (/\.([cm]?[jt]sx?|json)$/.test(outfile)) {
    throw new UsageError("--outfile names a script, and --executable writes a program.", {
      hint: "Leave the ending out, as in --outfile bin/my-cli.",
    });
  }
  const isForWindows = target ? target.startsWith("windows") : process.platform === "win32";
  return isForWindows && !/\.exe$/i.test(outfile) ? `${outfile}.exe` : outfile;
}
