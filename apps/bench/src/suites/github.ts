import { withApiServer } from "../api-server.js";
import { apiTool, incurTool } from "../api-tools.js";
import { built } from "../built.js";
import { githubDocument, nodeMajor, runsIncur } from "../installed.js";
import { type Entrant, fewer, race, runOnce } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { write } from "../work-folder.js";

const prints = '"ada/notes"';

/** One call by a tool with all of GitHub's commands. It needs `bun` and `gh` on the PATH. */
export function github(rounds: number): Promise<Row[]> {
  const entry = apiTool("github", githubDocument());
  return withApiServer(async (url) => {
    const argv = ["repos", "get", "ada", "notes", "--api-url", url, "--json"];
    const env = { T_TOKEN: "token-0123456789abcdefghij" };
    const rungrad = { argv: [built(entry), ...argv], env, prints };
    const executable = { program: built(entry, "--executable"), argv, env, prints };
    // The built tool is CommonJS, so the script must not pay for the loader of ES modules either.
    const script = `fetch("${url}/repos/ada/notes").then(async (response) => console.log(JSON.stringify(await response.json())));`;
    const bare = { argv: [write("fetch.cjs", script)], prints };
    const times = await race({ executable, rungrad, gh: gh(url), fetch: bare }, Math.ceil(rounds / 3));

    const version = /\d[\d.]+/.exec(String(runOnce({ ...gh(url), argv: ["--version"], prints: "gh" }).stdout));
    const rows = [
      ratioRow(
        `As an executable, against \`gh api\` ${version}`,
        { rungrad: times.executable, gh: times.gh },
        0.35,
        0.2,
      ),
      ratioRow("On Node, against `gh api`", { rungrad: times.rungrad, gh: times.gh }),
      // The limit is for Node 20, where `fetch` is slow to load.
      ratioRow(
        "On Node, against a bare `fetch`",
        { rungrad: times.rungrad, fetch: times.fetch },
        nodeMajor === 20 ? 0.4 : undefined,
      ),
    ];
    if (!runsIncur) return rows;
    const incur = { argv: [incurTool(githubDocument(), url), "api", "repos/get", "ada", "notes", "--json"], prints };
    return [...rows, ratioRow("On Node, against incur", await race({ rungrad, incur }, fewer(rounds)), 0.1, 0.07)];
  });
}

/** These variables keep it from talking to any other server. */
function gh(url: string): Entrant {
  const env = { GH_TOKEN: "unused", GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "false" };
  return { program: "gh", argv: ["api", `${url}/repos/ada/notes`], env, prints };
}
