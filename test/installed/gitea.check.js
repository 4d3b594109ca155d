import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toolbox } from "../support/api-tool.js";
import { startGitea } from "../support/gitea.js";
import { has, runNode } from "../support/process.js";
import { project } from "../support/scratch.js";

test.runIf(has("gitea"))("a tool made from Gitea's own document works with a real Gitea", async () => {
  const { url, token } = await startGitea();
  const parent = project();
  const cwd = join(parent, "tea");
  expect(await runNode([toolbox, "new", "tea", "--openapi", `${url}/swagger.v1.json`], { cwd: parent })).toMatchObject({
    code: 0,
  });
  expect(await runNode([toolbox, "build", "src/main.ts", "--outfile", "dist/cli.cjs"], { cwd })).toMatchObject({
    code: 0,
  });

  const options = { cwd, env: { HOME: parent, TEA_TOKEN: token } };
  const attempt = async (...argv) => JSON.parse((await runNode(["dist/cli.cjs", ...argv, "--json"], options)).stdout);
  async function tea(...argv) {
    const { result, error } = await attempt(...argv);
    expect(error, argv.join(" ")).toBeUndefined();
    return result;
  }
  const repository = ["ada", "notes"];

  await tea("repository", "create-current-user-repo", "--name", "notes", "--auto-init");
  for (let number = 1; number <= 250; number++)
    await tea("issue", "create-issue", ...repository, "--title", `Issue ${number}`);
  const some = await attempt("issue", "list-issues", ...repository);
  expect([some.result.length, some.warnings[0].code]).toEqual([100, "truncated"]);
  const all = await tea("issue", "list-issues", ...repository, "--all");
  expect(all.map(({ number }) => number).sort((a, b) => a - b)).toEqual(
    Array.from({ length: 250 }, (_, index) => index + 1),
  );

  const issue = [...repository, "7"];
  const edit = ["issue", "edit-issue", ...issue, "--title", "Renamed"];
  const { plan, planId } = await tea(...edit, "--dry-run");
  expect(plan.changes).toEqual([{ field: "title", from: "Issue 7", to: "Renamed" }]);
  expect((await tea("issue", "get-issue", ...issue)).title).toBe("Issue 7");
  expect((await tea(...edit, "--expect-plan", planId)).title).toBe("Renamed");

  const bytes = randomBytes(3 << 20);
  writeFileSync(join(cwd, "asset.zip"), bytes);
  const release = await tea("repository", "repo-create-release", ...repository, "--tag-name", "v1");
  const asset = await tea(
    "repository",
    "repo-create-release-attachment",
    ...repository,
    String(release.id),
    "--attachment",
    "asset.zip",
  );
  const downloaded = execFileSync(process.execPath, ["dist/cli.cjs", "api", "download", asset.browser_download_url], {
    ...options,
    maxBuffer: 2 ** 24,
  });
  expect(downloaded.equals(bytes)).toBe(true);

  const remove = ["repository", "repo-delete", ...repository];
  const { error } = await attempt(...remove);
  expect([error.code, error.details.plan.resource.full_name]).toEqual(["confirmation_required", "ada/notes"]);
  await tea(...remove, "--confirm", "--expect-plan", error.details.planId);
  expect((await attempt("repository", "repo-get", ...repository)).error.code).toBe("not_found");
});
