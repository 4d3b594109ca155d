// Prints what the target in argv gave for each list of arguments in stdin, or why it was not run.
import { json } from "node:stream/consumers";
import { execute, findTarget } from "@rungrad/conformance";

const [name, timeoutMs = 60_000] = process.argv.slice(2);
const results = [];
for (const argv of await json(process.stdin)) {
  const running = execute(findTarget(name), argv, { timeoutMs: Number(timeoutMs) });
  results.push(await running.catch(({ code, message }) => ({ code, message })));
}
console.log(JSON.stringify(results));
