import { program } from "../programs.js";
import { fewer, race } from "../race.js";
import type { Row } from "../report/rows.js";
import { RGREF, RUNGRAD, write } from "../work-folder.js";

/** Whole-process times of rgref and the toolbox. They have no peer, and so no ratio. */
export async function everyday(rounds: number): Promise<Row[]> {
  const rgref = (prints: string, ...argv: string[]) => ({ argv: [RGREF, ...argv], prints });
  const commands = (last: string) => ({
    table: rgref(last, "item", "list"),
    "--json": rgref(last, "item", "list", "--json"),
    "--plain": rgref(last, "item", "list", "--plain"),
    "--fields": rgref(last, "item", "list", "--fields", "id,name"),
    "--jq with a path": rgref(last, "item", "list", "--jq", ".[].id"),
    "--jq with a function": rgref(last, "item", "list", "--jq", ".[].id | ascii_downcase"),
    get: rgref(last, "item", "get", last),
    create: rgref("Created", "item", "create", "new"),
  });

  const config = write("config.yaml", "# Mine\nlimit: 2\nprofiles:\n  work:\n    timeout: 5\n");
  const others = {
    "empty process": { argv: [write("empty.cjs", "")] },
    "rgref hello": rgref("Hello", "hello", "--name", "Ada"),
    "with a config file": rgref("Hello", "hello", "--name", "Ada", "--config", config),
    "rungrad score": {
      argv: [RUNGRAD, "score", RGREF, "--read", "item list", "--mutate", "item create x"],
      prints: "100%",
    },
    "rungrad docs": { argv: [RUNGRAD, "docs", RGREF, "--out", "docs"] },
    "with --site": { argv: [RUNGRAD, "docs", RGREF, "--out", "site", "--site", "docusaurus"] },
    "with --from commander, 119 commands": {
      argv: [RUNGRAD, "docs", program("commander", 119), "--out", "adapted", "--from", "commander"],
    },
    "rungrad build": { argv: [RUNGRAD, "build", program("rungrad", 119), "--outfile", "built/cli.cjs"] },
  };
  const rows: Row[] = [{ work: "Whole runs", ms: await race(others, fewer(rounds)) }];

  for (const count of [100, 100_000]) {
    const names = ["plain", "日本語の名前", "emoji 👍", "a longer name with several words in it"];
    const items = Array.from({ length: count }, (_, index) => ({
      id: `it_${index + 1}`,
      name: `${names[index % names.length]} ${index}`,
      createdAt: new Date(index * 1e7).toISOString(),
    }));
    write(".local/share/rgref/items.json", JSON.stringify({ version: 1, nextId: count + 1, items }, undefined, 2));
    const ms = await race(commands(`it_${count}`), fewer(rounds));
    rows.push({ work: `rgref on ${count.toLocaleString("en")} items`, ms });
  }
  return rows;
}
