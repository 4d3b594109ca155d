import { runMain } from "@rungrad/core";
import { cli } from "./cli.js";

runMain(cli);
