import { type Command, defineCommand } from "@rungrad/core";
import type { Locate } from "../credentials-plugin.js";
import { loginCommand } from "./login.js";
import { logoutCommand } from "./logout.js";

const status = defineCommand({
  name: "status",
  summary: "Say where the credential comes from",
  requiresAuth: true,
  related: ["auth login"],
  run: async ({ credential }) => ({ authenticated: true, source: (await credential())?.source }),
});

export function authCommands(locate: Locate): Command[] {
  return [loginCommand(locate), status, logoutCommand(locate)];
}
