// Built as dist/probe.cjs, which Node loads before the program that `--from` reads.
import { keepChildrenAttached } from "./children.js";
import { watchCommander } from "./commander.js";
import { readOclif } from "./oclif.js";
import { HARMLESS_ARGUMENT } from "./protocol.js";
import { fail, request } from "./report.js";
import { watchYargs } from "./yargs.js";

keepChildrenAttached();
if (request.parser === "oclif") readOclif(request.facts.folder ?? ".").catch(fail);
// A program may start itself again, with the same arguments. Any other tool that it starts is left alone.
else if (process.argv.includes(HARMLESS_ARGUMENT)) {
  watchCommander();
  watchYargs();
}
