// Preloaded into a writer. It sends itself SIGNAL the first time that it calls the function STEP of node:fs in a write.
const fs = require("node:fs");

const { STEP, SIGNAL } = process.env;
let isWriting = false;
let hasSignalled = false;

for (const name of new Set(["mkdirSync", STEP])) {
  const original = fs[name];
  fs[name] = (...args) => {
    isWriting ||= String(args[0]).endsWith(".lock");
    if (isWriting && name === STEP && !hasSignalled) {
      hasSignalled = true;
      fs.writeSync(2, "reached\n");
      process.kill(process.pid, SIGNAL);
    }
    return original(...args);
  };
}
