import { chmodSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "@rungrad/config/replace-file";
import { inTemporaryFolder } from "../../temporary-folder.js";
import { writeFiles } from "../files.js";
import { withNotice } from "../notices.js";
import type { BuildOptions } from "../options.js";
import { bundleParts, entryOf, refuseFolder } from "../parts.js";
import { compile, findBun } from "./bun.js";
import { bunNotice } from "./bun-notice.js";
import { stage } from "./stage.js";
import { checkedTarget, outfileFor } from "./targets.js";

/** What the bundle is called inside every executable, so that no name of the user's has to suit Bun. */
const STEM = "cli";

/** Bundles a CLI, and has Bun join it to a runtime in one file. After a failure the last build is intact. */
export async function buildExecutable(
  given: Omit<BuildOptions, "form">,
  wanted: string | undefined,
  signal: AbortSignal,
) {
  const target = wanted === undefined ? undefined : checkedTarget(wanted);
  const outfile = outfileFor(given.outfile, target);
  refuseFolder(given.outfile, outfile);
  const bun = await findBun(entryOf(given.entry));
  const parts = await bundleParts({ ...given, outfile, form: "executable" }, STEM);
  const { files, entries, assets } = stage({ ...parts, notices: withNotice(parts.notices, bunNotice(bun.version)) });

  // Bun runs away from the project, whose bunfig.toml and tsconfig.json are not meant for this.
  await inTemporaryFolder(async (folder) => {
    writeFiles(folder, STEM, files);
    const compiled = join(folder, outfileFor(STEM, target));
    await compile(bun, { folder, entries, assets, outfile: compiled, target }, signal);
    await replaceFile(outfile, () => ({ content: readFileSync(compiled), result: undefined }));
    chmodSync(outfile, 0o755);
  });
  const { size } = statSync(outfile);
  return { outfile, files: [{ path: outfile, bytes: size }], bytes: size };
}
