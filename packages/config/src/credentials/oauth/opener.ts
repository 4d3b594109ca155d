import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { BaseContext } from "@rungrad/core";

/** Shows a page in `$BROWSER`, or in the user's usual browser. To fail is no error, since the address has been logged. */
export async function openBrowser({ env, log }: BaseContext, url: string): Promise<void> {
  try {
    if (env.BROWSER) await start(env.BROWSER, url, env);
    else (await (await import("open")).default(url)).on("error", () => {});
  } catch (error) {
    log(`No browser could be started (${(error as Error).message}).`);
  }
}

/** The variable is a program's path, or a program with arguments, among which `%s` is the address. No shell reads it. */
async function start(browser: string, url: string, env: BaseContext["env"]): Promise<void> {
  const words = existsSync(browser) ? [browser] : (browser.match(/"[^"]*"|'[^']*'|\S+/g) ?? []);
  const [program = "", ...given] = words.map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
  // cmd.exe would run it, and could take what follows an `&` in the address for a command.
  if (/\.(cmd|bat)$/i.test(program)) throw new Error("BROWSER names a batch file, and must name the program itself");
  const args = given.some((word) => word.includes("%s"))
    ? given.map((word) => word.split("%s").join(url))
    : [...given, url];
  const child = spawn(program, args, { env, stdio: "ignore", detached: true });
  child.unref();
  await once(child, "spawn");
}
