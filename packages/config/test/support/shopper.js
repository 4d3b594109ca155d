import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { startNode } from "../../../../test/support/process.js";
import { scratch } from "../../../../test/support/scratch.js";
import { approve, loginServer } from "./login-server.js";

const TOOL = join(import.meta.dirname, "shop.js");

/** A user of the shop tool, with a home folder and a server of their own. */
export async function shopper(usual = {}) {
  const server = await loginServer();
  const HOME = scratch();
  const base = { HOME, SHOP_API_URL: server.url, BROWSER: "no-such-browser", ...usual };
  const start = (line, env, node = []) => startNode([...node, TOOL, ...line.split(" ")], { env: { ...base, ...env } });

  /** The envelope of a run that has ended. No run may show a refresh token or a device code. */
  async function ended({ done }) {
    const { stdout, stderr, code } = await done;
    expect(server.secrets.filter((secret) => (stdout + stderr).includes(secret))).toEqual([]);
    return { ...JSON.parse(stdout), stderr, code };
  }
  const call = (line, env) => ended(start(`${line} --json`, env));
  const files = () =>
    readdirSync(HOME, { recursive: true })
      .map((name) => join(HOME, name))
      .filter((path) => statSync(path).isFile());

  async function browse(flags = "", options = {}) {
    const run = start(`auth login --browser --json ${flags}`.trim());
    await approve((await run.printed(/open (\S+)\n/))[1], options);
    return ended(run);
  }

  /** Moves the stored times back, so that no test has to wait for them. */
  function age(fields = ["refreshAt", "expiresAt"]) {
    const past = Object.fromEntries(fields.map((field) => [field, new Date(Date.now() - 1000).toISOString()]));
    for (const file of files().filter((path) => /\.json(\.pending)?$/.test(path))) {
      writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), ...past }));
    }
  }
  return { server, HOME, start, ended, call, files, browse, age };
}
