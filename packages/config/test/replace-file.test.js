import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "@rungrad/config/replace-file";
import { expect, test, vi } from "vitest";
import { scratch } from "../../../test/support/scratch.js";

test("a new file and its folders get the usual modes, unless it is private", async () => {
  const folder = scratch({ "usual/file": "" });
  const modesOf = (name) => [name, `${name}/file`].map((path) => statSync(join(folder, path)).mode & 0o777);
  await replaceFile(join(folder, "open/file"), () => ({ content: "" }));
  await replaceFile(join(folder, "closed/file"), () => ({ content: "" }), { private: "new" });
  expect([modesOf("open"), modesOf("closed")]).toEqual([modesOf("usual"), [0o700, 0o600]]);
});

test("a revision that throws, or gives no content, leaves the file and no lock", async () => {
  const folder = scratch({ file: "old" });
  const file = join(folder, "file");
  await expect(replaceFile(file, () => Promise.reject(new Error("No.")))).rejects.toThrow("No.");
  expect(await replaceFile(file, () => ({ result: "unchanged" }))).toBe("unchanged");
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["file"], "old"]);
});

test("a folder is refused before anything is revised", async () => {
  const [folder, revise] = [scratch(), vi.fn()];
  await expect(replaceFile(folder, revise)).rejects.toThrow("is a folder");
  expect(revise).not.toHaveBeenCalled();
});
