import { withApiServer } from "../api-server.js";
import { built } from "../built.js";
import { FETCH_PAGES, type Job, ourJob, peerJobs, ROW, rowCount } from "../job-programs.js";
import { mapValues, race } from "../race.js";
import { againstFastest, type Row } from "../report/rows.js";

const PAGES = {
  work: FETCH_PAGES,
  withClient: `output: "items", run: async ({ use }) => (await use(api)).items("items", { cursor: { param: "cursor", from: "next" } })`,
};

/** `rows` is how many a job prints, `share` is the part of the rounds that it gets, and `path` is on the API server. */
const JOBS: Record<string, Job & { prints: string; rows: number; share: number; path?: string }> = {
  "Print one value": {
    name: "value",
    work: "const work = (url) => ({ url });",
    prints: "127.0.0.1",
    rows: 0,
    share: 1 / 3,
  },
  "Call an API once": { name: "call", ...PAGES, path: "/3", prints: '"it_3"', rows: 3, share: 1 / 5 },
  "Fetch 100 pages": { name: "pages", ...PAGES, path: "/10000", prints: '"it_10000"', rows: 10_000, share: 1 / 15 },
  "Stream 100,000 lines": {
    name: "lines",
    work: `${ROW} async function* work() { for (let id = 0; id < 100_000; id++) yield row(id); }`,
    streams: true,
    prints: '"item 99999"',
    rows: 100_000,
    share: 1 / 30,
  },
  "Print 100,000 rows at once": {
    name: "rows",
    work: `${ROW} const work = () => Array.from({ length: 100_000 }, (_, id) => row(id));`,
    prints: '"item 99999"',
    rows: 100_000,
    share: 1 / 15,
  },
};

/** Whole processes. The ratio is that of the installed packages, since the peers are not bundled either. */
export function jobs(rounds: number): Promise<Row[]> {
  return withApiServer(async (server) => {
    const rows: Row[] = [];
    for (const [work, job] of Object.entries(JOBS)) {
      const url = server + (job.path ?? "");
      const flags = ["go", job.withClient ? "--api-url" : "--url", url, job.streams ? "--jsonl" : "--json"];
      const entry = ourJob(job);
      const all = { rungrad: [entry, ...flags], built: [built(entry), ...flags], ...peerJobs(job, url) };
      const entrants = mapValues(all, (argv) => ({ argv, prints: job.prints, repeats: rowCount(job.rows) }));
      const { built: afterBuild, ...installed } = await race(entrants, Math.ceil(rounds * job.share));
      const { ms, ...row } = againstFastest(work, installed, undefined, 0.5);
      rows.push({ ...row, ms: { rungrad: installed.rungrad, built: afterBuild, ...ms } });
    }
    return rows;
  });
}
