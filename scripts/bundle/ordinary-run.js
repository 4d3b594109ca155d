// The build runs this on core's main file, to learn which of its functions nearly every run calls.
import { pathToFileURL } from "node:url";

const { defineCli, defineCommand, runMain } = await import(pathToFileURL(String(process.argv[2])).href);

// On a busy machine a timer could fire before the run is over, and the build would come out differently.
Object.assign(globalThis, { setTimeout: () => ({ unref() {} }) });

const hello = defineCommand({
  name: "hello",
  summary: "Greet someone",
  flags: { name: { type: "string" } },
  run: () => ({ greeting: "Hello!" }),
  render: () => "Hello!",
});

process.argv.splice(2, 1, "hello", "--name", "Ada");
runMain(defineCli({ name: "tool", version: "1.0.0", about: "A tool", commands: [hello] }));
