import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fewer, race } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { benchFolder, write } from "../work-folder.js";

const RGREF = join(benchFolder, "../rgref/dist/rgref.cjs");

/** Serves `/COUNT/items` in rgref's format. Its pages are made beforehand, so that the clients are what is timed. */
const SERVER = `const pages = new Map();
for (const total of [3, 10000]) {
  for (let start = 0; start < total; start += 100) {
    const item = (_, index) => ({ id: "it_" + (start + index + 1), name: "item " + index, createdAt: "2027-01-01T00:00:00.000Z" });
    const items = Array.from({ length: Math.min(100, total) }, item);
    const next = start + 100 < total ? String(start + 100) : null;
    pages.set("/" + total + "/items " + (start || ""), JSON.stringify({ items, total, next }));
  }
}
const server = require("node:http").createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  response.setHeader("content-type", "application/json").end(pages.get(pathname + " " + (searchParams.get("cursor") ?? "")));
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));`;

const FETCH_LOOP = `const all = [];
for (let cursor = ""; cursor !== null; ) {
  const page = await (await fetch(process.argv[2] + "/items?limit=100&cursor=" + cursor)).json();
  all.push(...page.items);
  cursor = page.next;
}
console.log(JSON.stringify(all));`;

/** Whole runs of rgref against a server on loopback, and the least that a script with `fetch` does for the same. */
export async function httpCalls(rounds: number): Promise<Row[]> {
  // The races block this process, so the server needs its own.
  const server = spawn(process.execPath, [write("http-server.cjs", SERVER)], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const port = Number(String(await once(server.stdout, "data")));
    const script = write("fetch-loop.mjs", FETCH_LOOP);
    const list = (count: number, times: number) => {
      const url = `http://127.0.0.1:${port}/${count}`;
      const prints = `"it_${count}"`;
      const rgref = { argv: [RGREF, "item", "list", "--api-url", url, "--json"], prints };
      return race({ rgref, fetch: { argv: [script, url], prints } }, times);
    };
    return [
      ratioRow("One API call, against a bare script with one fetch", await list(3, rounds), 0.4, 0.3),
      ratioRow("100 pages of 100 items, against a bare fetch loop", await list(10_000, fewer(rounds)), 0.6, 0.5),
    ];
  } finally {
    server.kill();
  }
}
