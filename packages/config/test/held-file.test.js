import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import timers from "node:timers/promises";
import { replaceFile } from "@rungrad/config/replace-file";
import { afterEach, expect, test, vi } from "vitest";
import { scratch } from "../../../test/support/scratch.js";

/** Makes a call of `node:fs` fail so many times, as it does on Windows while another program has the file open. */
function hold(call, times, platform = "win32") {
  const real = fs[call];
  let left = times;
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  vi.spyOn(timers, "setTimeout").mockResolvedValue();
  vi.spyOn(fs, call).mockImplementation((path, ...rest) => {
    if (path.includes(".lock") && left-- > 0) throw Object.assign(new Error("Held."), { code: "EPERM" });
    return real(path, ...rest);
  });
  syncBuiltinESMExports();
}

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

const write = (folder) => replaceFile(join(folder, "file"), () => ({ content: "new", result: "done" }));
const contentOf = (folder) => fs.readFileSync(join(folder, "file"), "utf8");

test.each(["renameSync", "mkdirSync", "rmdirSync"])("a write outlasts a hold that makes %s fail", async (call) => {
  const folder = scratch({ file: "old" });
  hold(call, 20);
  expect([await write(folder), contentOf(folder)]).toEqual(["done", "new"]);
});

test("a hold that does not end is named, and leaves the file and no lock", async () => {
  const folder = scratch({ file: "old" });
  hold("renameSync", Infinity);
  await expect(write(folder)).rejects.toMatchObject({ code: "store_busy", message: expect.stringContaining(folder) });
  expect([fs.readdirSync(folder), contentOf(folder)]).toEqual([["file"], "old"]);
});

test("on other systems the refusal is final", async () => {
  const folder = scratch({ file: "old" });
  hold("renameSync", 1, "linux");
  await expect(write(folder)).rejects.toMatchObject({ code: "EPERM" });
});
