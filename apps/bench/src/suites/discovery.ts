import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { search } from "@rungrad/core/host";
import type { Description } from "@rungrad/manifest";
import { apiTool, incurTool } from "../api-tools.js";
import { built } from "../built.js";
import { directoryDocument, githubDocument, installed, runsIncur } from "../installed.js";
import { connect } from "../mcp-client.js";
import { interleave, mapValues, runOnce, timed } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { benchFolder, workFolder } from "../work-folder.js";

const OTHER_APIS = { stripe: "stripe.com", gitea: "gitea.io", slack: "slack.com", digitalocean: "digitalocean.com" };

/** What an agent wants of GitHub's API. The server answers with the document's own examples, of which `shows` has parts. */
const TASKS = [
  {
    work: "one repository",
    query: "get a repository",
    id: "repos/get",
    fields: "full_name,description,owner.login",
    shows: ["octocat/Hello-World", "This your first repo!", "login"],
  },
  {
    work: "30 issues",
    query: "list repository issues",
    id: "issues/list-for-repo",
    fields: "number,title,user.login",
    shows: ["30", "Found a bug", "octocat"],
  },
];

type Task = (typeof TASKS)[number];
/** All that an agent reads on its way, by step. */
type Reading = Record<"start" | "find" | "learn" | "run", string>;

export async function discovery(rounds: number): Promise<Row[]> {
  const github = githubDocument();
  const tool = built(apiTool("github", github));
  const others = mapValues(OTHER_APIS, (file, name) => built(apiTool(name, directoryDocument(file))));

  const { examples } = JSON.parse(readFileSync(github, "utf8")).components;
  const issues = Array.from({ length: 30 }, (_, index) => ({ ...examples["issue-items"].value[0], number: index + 1 }));
  const server = createServer(({ url }, response) => {
    const body = url?.includes("/issues") ? issues : examples["full-repository-default-response"].value;
    response.setHeader("content-type", "application/json").end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    return [
      ...recall({ github: tool, ...others }),
      await searchTime(tool, url, rounds),
      ...(await tokens(tool, github, url)),
    ];
  } finally {
    server.close();
  }
}

function recall(tools: Record<string, string>): Row[] {
  const folder = join(benchFolder, "queries");
  return ["tuning", "held-out"].map((set) => {
    const files = readdirSync(folder).filter((file) => file.endsWith(`.${set}.txt`));
    const shares = files.map((file) => {
      const api = file.split(".")[0] as string;
      const { commands } = JSON.parse(
        String(runOnce({ argv: [tools[api] as string, "describe"] }).stdout),
      ) as Description;
      const entries = commands.filter(({ group }) => !group);
      const lines = readFileSync(join(folder, file), "utf8").trim().split("\n");
      const found = lines.filter((line) => {
        const [query = "", right = ""] = line.split("|");
        const ids = search(entries, query, 5).map(({ extensions }) => extensions?.["openapis.org/operation"]?.id);
        return right.split(" ").some((id) => ids.includes(id));
      });
      return [`${api} (${found.length} of ${lines.length})`, (100 * found.length) / lines.length];
    });
    return {
      work: `The right command among the first five, ${set} requests`,
      ms: Object.fromEntries(shares),
      unit: "%",
    };
  });
}

/** The server is in this process, so the programs must not block it. */
async function printed(...argv: string[]): Promise<string> {
  const env = { PATH: process.env.PATH, HOME: workFolder };
  return (await promisify(execFile)(process.execPath, argv, { env, maxBuffer: 2 ** 28 })).stdout;
}

async function searchTime(tool: string, url: string, rounds: number): Promise<Row> {
  const run = (answer: string, ...argv: string[]) =>
    timed(
      () => printed(tool, ...argv),
      (text) => text.includes(answer),
    );
  const runs = {
    search: run('"issues add-labels"', "describe", "--search", "add a label to an issue"),
    "one call": run("octocat", "repos", "get", "ada", "notes", "--api-url", url, "--json"),
  };
  return ratioRow("A search of GitHub's 1,234 commands, against a plain run", await interleave(runs, rounds), 2);
}

async function tokens(tool: string, document: string, url: string): Promise<Row[]> {
  const { countTokens } = createRequire(import.meta.url)(
    join(installed("gpt-tokenizer@4.1.2"), "cjs/encoding/o200k_base.js"),
  );
  const peer = runsIncur ? incurTool(document, url) : undefined;
  const ways = { "in the shell": [ourShell, incurShell], "over MCP": [ourMcp, incurMcp] } as const;
  const rows: Row[] = [];
  for (const task of TASKS) {
    function count(reading: Reading): [total: number, steps: Record<string, number>] {
      const missing = task.shows.filter((value) => !reading.run.includes(value));
      if (missing.length > 0) throw new Error(`${task.id} did not give ${missing}: ${reading.run.slice(0, 300)}`);
      const steps = mapValues(reading, (text): number => countTokens(text));
      return [Object.values(steps).reduce((sum, step) => sum + step), steps];
    }
    for (const [way, [ours, theirs]] of Object.entries(ways)) {
      const work = `Three fields of ${task.work} ${way}`;
      const [rungrad, steps] = count(await ours(tool, task, url));
      rows.push({ work, ms: { all: rungrad, ...steps }, unit: "tokens" });
      if (!peer) continue;
      const [incur] = count(await theirs(peer, task));
      rows.push({ ...ratioRow(`${work}, against incur`, { rungrad, incur }, 1, 0.5), unit: "tokens" });
    }
  }
  return rows;
}

async function ourShell(tool: string, { query, id, fields }: Task, url: string): Promise<Reading> {
  const path = id.split("/");
  return {
    start: await printed(tool, "skill"),
    find: naming(path.join(" "), await printed(tool, "describe", "--search", query)),
    learn: await printed(tool, "describe", "--brief", ...path),
    run: await printed(tool, ...path, "ada", "notes", "--fields", fields, "--json", "--api-url", url),
  };
}

function ourMcp(tool: string, { query, id, fields }: Task, url: string): Promise<Reading> {
  const command = id.replace("/", " ");
  return overMcp([tool, "mcp", "--api-url", url], async (call) => ({
    find: naming(command, await call("search_commands", { query })),
    learn: await call("describe_command", { command }),
    run: await call("call_read", { command, input: { owner: "ada", repo: "notes", fields } }),
  }));
}

/** incur has no search in the shell. It is charged only for the lines of its list that name the right group. */
async function incurShell(tool: string, { id, fields }: Task): Promise<Reading> {
  const group = id.slice(0, id.indexOf("/") + 1);
  const lines = (await printed(tool, "api", "--help")).split("\n").filter((line) => line.trim().startsWith(group));
  return {
    start: await printed(tool, "--help"),
    find: lines.map((line) => line.trim().replace(/ +/g, " ")).join("\n"),
    learn: await printed(tool, "api", id, "--help"),
    run: await printed(tool, "api", id, "ada", "notes", "--filter-output", fields),
  };
}

/** incur is charged for one search, whether or not that finds the tool. Its calls cannot select fields. */
function incurMcp(tool: string, { query, id }: Task): Promise<Reading> {
  const name = `api_${id}`;
  return overMcp([tool, "--mcp"], async (call) => ({
    find: await call("search_tools", { query }),
    learn: await call("get_tool_details", { name }),
    run: await call("call_read_tool", { name, arguments: { owner: "ada", repo: "notes" } }),
  }));
}

type Call = (name: string, input: Record<string, unknown>) => Promise<string>;

/** An agent reads the server's instructions, its list of tools, and the text of each answer. */
async function overMcp(args: string[], steps: (call: Call) => Promise<Omit<Reading, "start">>): Promise<Reading> {
  const client = await connect(args);
  try {
    const start = (client.getInstructions() ?? "") + JSON.stringify((await client.listTools()).tools);
    const call: Call = async (name, input) => {
      const { content, isError } = await client.callTool({ name, arguments: input });
      const text = content.map((part) => ("text" in part ? part.text : "")).join("");
      if (isError) throw new Error(`${name} failed: ${text}`);
      return text;
    };
    return { start, ...(await steps(call)) };
  } finally {
    await client.close();
  }
}

function naming(command: string, hits: string): string {
  if (!hits.includes(`"${command}"`)) throw new Error(`Search did not find "${command}": ${hits}`);
  return hits;
}
