import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Execution, execute } from "@rungrad/conformance";
import { inTemporaryFolder } from "../../temporary-folder.js";
import { HARMLESS_ARGUMENT, REQUEST_VARIABLE, type Report, type Request } from "../probe/protocol.js";
import type { Script } from "./script.js";

// The toolbox runs only as a build, and that is in dist/.
const PROBE = join(/* rungrad-ignore */ import.meta.dirname, "probe.cjs");

/** What Node needs in order to start, and to find modules. */
const PASSED_ON = ["PATH", "NODE_PATH", "NODE_OPTIONS", "SystemRoot", "ComSpec", "PATHEXT"];

/** Only Node takes the probe, whatever the toolbox itself runs on. */
const NODE = process.versions.bun || process.versions.deno ? "node" : process.execPath;
const PERMISSION_FLAG = process.allowedNodeEnvironmentFlags.has("--permission")
  ? "--permission"
  : "--experimental-permission";

export interface Probing extends Pick<Request, "parser" | "facts"> {
  timeoutMs: number;
  signal: AbortSignal;
}

interface Setting extends Pick<Request, "reportFile" | "isConfined"> {
  env: NodeJS.ProcessEnv;
}

export interface Probed {
  report: Report | undefined;
  execution: Execution;
}

/**
 * Runs a program under the probe. Without the user's variables and home, its defaults are the same on every machine and
 * hold no secret. Only a program that fails without those gets them.
 */
export function probe(script: Script, probing: Probing): Promise<Probed> {
  return inTemporaryFolder(async (folder) => {
    let setting: Setting = {
      env: await bareEnvironment(folder),
      reportFile: join(folder, "report.json"),
      isConfined: false,
    };
    let probed = await runProbe(script, probing, setting);
    if (hasFailed(probed)) {
      setting = { ...setting, env: process.env };
      probed = await runProbe(script, probing, setting);
    }
    const needsConfinement = probed.report && "needsConfinement" in probed.report;
    return needsConfinement ? runProbe(script, probing, { ...setting, isConfined: true }) : probed;
  });
}

function hasFailed({ report, execution }: Probed): boolean {
  return !execution.stopped && (report ? "problem" in report && !report.parser : execution.exitCode !== 0);
}

async function bareEnvironment(folder: string): Promise<NodeJS.ProcessEnv> {
  const [home, temporary] = [join(folder, "home"), join(folder, "tmp")];
  await Promise.all([mkdir(home), mkdir(temporary)]);
  return Object.fromEntries([
    ...PASSED_ON.map((name) => [name, process.env[name]]),
    ...["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"].map((name) => [name, home]),
    ...["TMPDIR", "TMP", "TEMP"].map((name) => [name, temporary]),
  ]);
}

async function runProbe(script: Script, probing: Probing, { env: base, ...setting }: Setting): Promise<Probed> {
  const { parser, facts, timeoutMs, signal } = probing;
  const { reportFile, isConfined } = setting;
  const request: Request = { parser, facts, ...setting };
  await writeFile(reportFile, "");
  const env: NodeJS.ProcessEnv = { ...base, [REQUEST_VARIABLE]: JSON.stringify(request), NO_UPDATE_NOTIFIER: "1" };
  // The variable, unlike an argument, also reaches a program that starts itself again.
  if (parser !== "oclif") env.NODE_OPTIONS = `--require ${JSON.stringify(PROBE)} ${base.NODE_OPTIONS ?? ""}`;
  const permissions = isConfined ? [PERMISSION_FLAG, "--allow-fs-read=*", `--allow-fs-write=${reportFile}`] : [];
  const argv = [
    ...script.nodeOptions,
    ...permissions,
    ...(parser === "oclif" ? [PROBE] : [script.file, HARMLESS_ARGUMENT]),
  ];
  const node = { name: script.file, file: script.file, launcher: [NODE] as const, canRun: true };
  const execution = await execute(node, argv, { env, timeoutMs, signal });
  return {
    execution,
    report: await readFile(reportFile, "utf8")
      .then(JSON.parse)
      .catch(() => undefined),
  };
}
