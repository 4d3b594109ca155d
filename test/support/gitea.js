import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, vi } from "vitest";
import { start } from "./process.js";

// Gitea refuses to run as root.
const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

const stops = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

/** Starts a Gitea on loopback with the user `ada`, and gives its URL and her token. */
export async function startGitea() {
  const home = mkdtempSync(join(tmpdir(), "rungrad-gitea-"));
  const [config, port] = [join(home, "app.ini"), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const settings = [
    `[server]\nHTTP_ADDR = 127.0.0.1\nHTTP_PORT = ${port}\nROOT_URL = ${url}\nOFFLINE_MODE = true\nDISABLE_SSH = true`,
    `[database]\nDB_TYPE = sqlite3\nPATH = ${home}/gitea.db\nSQLITE_JOURNAL_MODE = WAL\nSQLITE_TIMEOUT = 30000`,
    "[security]\nINSTALL_LOCK = true",
    "[cron.update_checker]\nENABLED = false",
    "[log]\nLEVEL = Error",
  ];
  writeFileSync(config, settings.join("\n"));
  if (user.uid) for (const path of [home, config]) chownSync(path, user.uid, user.gid);
  const options = { ...user, cwd: home, env: { PATH: process.env.PATH, HOME: home, GITEA_WORK_DIR: home } };
  const gitea = (...args) => execFileSync("gitea", [...args, "--config", config], { ...options, encoding: "utf8" });
  gitea("migrate");
  gitea(
    ..."admin user create --username ada --email ada@example.com --random-password --must-change-password=false".split(
      " ",
    ),
  );
  const [token] = /\b[\da-f]{40}\b/.exec(
    gitea(..."admin user generate-access-token --username ada --scopes all --raw".split(" ")),
  );

  const server = start("gitea", ["web", "--config", config], { ...options, timeout: 900_000 });
  stops.push(async () => {
    server.child.kill("SIGKILL");
    await server.done;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  await vi.waitFor(async () => expect((await fetch(`${url}/api/healthz`)).ok).toBe(true), {
    timeout: 120_000,
    interval: 200,
  });
  return { url, token };
}
