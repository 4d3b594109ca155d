// Loaded with --require. The first renames fail as they do on Windows while another program has the file open.
const fs = require("node:fs");

const { renameSync } = fs;
const { platform } = process;
let refusals = 2;

fs.renameSync = (from, to) => {
  const isHeld = refusals-- > 0;
  // Only now, since rolldown picks its native code by the platform as it loads.
  Object.defineProperty(process, "platform", { value: isHeld ? "win32" : platform });
  if (isHeld) throw Object.assign(new Error("Held."), { code: "EPERM" });
  console.error("renamed after a hold");
  renameSync(from, to);
};
require("node:module").syncBuiltinESMExports();
