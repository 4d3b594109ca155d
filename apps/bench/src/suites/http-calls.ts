import { withApiServer } from "../api-server.js";
import { FETCH_PAGES } from "../job-programs.js";
import { fewer, race } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { RGREF, write } from "../work-folder.js";

/** Whole runs of rgref against a server on loopback, and the least that a script with `fetch` does for the same. */
export function httpCalls(rounds: number): Promise<Row[]> {
  const script = write("fetch-loop.mjs", `${FETCH_PAGES} console.log(JSON.stringify(await work(process.argv[2])));`);
  return withApiServer(async (server) => {
    const list = (count: number, times: number) => {
      const url = `${server}/${count}`;
      const prints = `"it_${count}"`;
      const rgref = { argv: [RGREF, "item", "list", "--api-url", url, "--json"], prints };
      return race({ rgref, fetch: { argv: [script, url], prints } }, times);
    };
    return [
      ratioRow("One API call by rgref, against a bare `fetch`", await list(3, Math.ceil(rounds / 3)), 0.4, 0.3),
      ratioRow("100 pages of 100 items, against a bare `fetch` loop", await list(10_000, fewer(rounds)), 0.6, 0.5),
    ];
  });
}
