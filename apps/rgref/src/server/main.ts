import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { CliError, defineCli, defineCommand, runMain } from "@rungrad/core";
import { sampleInventory } from "../items/inventory.js";
import { apiListener } from "./api.js";

const serve = defineCommand({
  name: "serve",
  summary: "Serve until interrupted",
  flags: {
    port: { type: "integer", default: 0, description: "The port, or 0 for any free one" },
    fail: { type: "integer", choices: [401, 403, 429, 500], description: "Answer every request with this status" },
  },
  async run({ flags, log, signal }) {
    const server = createServer(apiListener(sampleInventory(), flags.fail));
    try {
      await once(server.listen(flags.port, "127.0.0.1"), "listening");
    } catch (cause) {
      throw new CliError(`Cannot listen: ${(cause as Error).message}`, { code: "listen_failed", cause });
    }
    log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    await once(signal, "abort");
    server.close().closeAllConnections();
  },
});

runMain(defineCli({ name: "rgref-api", version: "0.1.0", about: "Serve rgref's API on loopback", command: serve }));
