import { withApiServer } from "../api-server.js";
import { FETCH_PAGES, rowCount } from "../job-programs.js";
import { race } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { RGREF, write } from "../work-folder.js";

/** The least that any client on `node:http` must do. It has no timeout, retry or check. */
const HTTP_PAGES = `const { get } = process.getBuiltinModule("node:http");
const pageAt = (url) => new Promise((resolve) => get(url, (response) => {
  const chunks = [];
  response.on("data", (chunk) => chunks.push(chunk)).on("end", () => resolve(JSON.parse(Buffer.concat(chunks))));
}));
async function work(url) {
  const all = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await pageAt(url + "/items?cursor=" + cursor);
    all.push(...page.items);
    cursor = page.next;
  }
  return all;
}`;

const PRINT = "work(process.argv[2]).then((all) => console.log(JSON.stringify(all)));";

/** Whole runs of rgref against a server on loopback, and the least that a script does for the same. */
export function httpCalls(rounds: number): Promise<Row[]> {
  // rgref is built as CommonJS, so the scripts must not pay for the loader of ES modules either.
  const fetchLoop = write("fetch-loop.cjs", FETCH_PAGES + PRINT);
  const httpLoop = write("http-loop.cjs", HTTP_PAGES + PRINT);
  return withApiServer(async (server) => {
    const list = (count: number) => {
      const url = `${server}/${count}`;
      const entrant = (...argv: string[]) => ({ argv, prints: `"it_${count}"`, repeats: rowCount(count) });
      const rgref = entrant(RGREF, "item", "list", "--api-url", url, "--json");
      return race({ rgref, fetch: entrant(fetchLoop, url), http: entrant(httpLoop, url) }, Math.ceil(rounds / 3));
    };
    const one = await list(3);
    const { rgref, fetch, http } = await list(10_000);
    return [
      ratioRow("One API call by rgref, against a bare `fetch`", { rgref: one.rgref, fetch: one.fetch }, 0.4, 0.3),
      ratioRow("100 pages of 100 items, against a bare `fetch` loop", { rgref, fetch }, 0.6, 0.5),
      ratioRow("The same, against a bare `node:http` loop", { rgref, "node:http": http }),
    ];
  });
}
