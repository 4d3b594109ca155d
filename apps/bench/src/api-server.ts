import { spawn } from "node:child_process";
import { once } from "node:events";
import { write } from "./work-folder.js";

/** Serves `/COUNT/items` in rgref's format, and one repository. All is made beforehand, so that the clients are what is timed. */
const SERVER = `const pages = new Map([["/repos/ada/notes ", '{"id":1,"full_name":"ada/notes"}']]);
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
  const page = pages.get(pathname + " " + (searchParams.get("cursor") ?? ""));
  response.statusCode = page ? 200 : 404;
  response.setHeader("content-type", "application/json").end(page);
});
server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;

/** The races block this process, so the server has its own. */
export async function withApiServer<Result>(work: (url: string) => Promise<Result>): Promise<Result> {
  const server = spawn(process.execPath, [write("api-server.cjs", SERVER)], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    return await work(String(await once(server.stdout, "data")).trim());
  } finally {
    server.kill();
  }
}
