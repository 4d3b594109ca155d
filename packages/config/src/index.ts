export { type ConfigOptions, config } from "./config-plugin.js";
export type { CredentialsOptions, OAuthOptions, SecretStore } from "./credentials/options.js";
export { credentials } from "./credentials-plugin.js";
export { followLinks } from "./link-target.js";
export { userFolder } from "./user-folder.js";
