import { runMain } from "@rungrad/core";

// Loaded this way, nothing that the CLI's imports print can reach stdout.
runMain(() => import("./cli.js"));
