import type { Command } from "@rungrad/core";
import { getCommand, setCommand, unsetCommand } from "./edit/commands.js";
import { showCommand } from "./show-command.js";

export const configCommands: Command[] = [showCommand, getCommand, setCommand, unsetCommand];
