import { type Command, defineCommand } from "@rungrad/core";
import { loginCommand } from "./login.js";
import { logoutCommand } from "./logout.js";
import type { CredentialsOptions } from "./options.js";
import { statusCommand } from "./status.js";

const tokenCommand = defineCommand({
  name: "token",
  summary: "Print the token that this run would send",
  description: "It is for other programs to use. Under --json it is redacted, as every secret is.",
  requiresAuth: true,
  output: "raw",
  mcp: false,
  related: ["auth status"],
  run: ({ token }) => `${token}\n`,
});

export function authCommands(options: CredentialsOptions): Command[] {
  return [loginCommand(options), statusCommand, tokenCommand, logoutCommand(options)];
}
