import { runMain } from "@rungrad/core";
import { spec1Contract } from "@rungrad/envelope";
import { cli } from "./cli.js";

runMain({ ...cli, contract: spec1Contract });
