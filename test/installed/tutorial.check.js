import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toolbox } from "../support/api-tool.js";
import { startGitea } from "../support/gitea.js";
import { patternOf, readPage, scriptOf, TUTORIAL } from "../support/pages.js";
import { has, quote, start } from "../support/process.js";
import { scratch } from "../support/scratch.js";

test.runIf(has("gitea"))("the tutorial is what happens with a real Gitea", async () => {
  const { url, token } = await startGitea();
  const cwd = scratch({ "bin/rungrad": `#!/bin/sh\nexec node ${quote(toolbox)} "$@"\n` });
  chmodSync(join(cwd, "bin/rungrad"), 0o755);

  // One shell takes all the steps, so that each starts in the folder where the last has left it.
  const { blocks } = readPage(TUTORIAL);
  const steps = blocks.flatMap(({ language, name, code }) => {
    if (name) return `printf %s ${quote(code)} > ${quote(name)}\n`;
    return language === "console" ? `${scriptOf(code)}printf '\\0'\n` : [];
  });
  const own = { GITEA: url, TEA_TOKEN: token, XDG_CONFIG_HOME: cwd, NO_COLOR: "1" };
  const env = { ...process.env, ...own, PATH: `${cwd}/bin:${process.env.PATH}` };
  const { stdout } = await start("bash", ["-c", steps.join("")], { cwd, env, timeout: 800_000 }).done;

  const transcripts = blocks.filter(({ language }) => language === "console");
  expect(transcripts.length).toBeGreaterThan(0);
  const printed = stdout.split("\0");
  for (const [index, { code }] of transcripts.entries()) expect(printed[index]).toMatch(patternOf(code));
});
