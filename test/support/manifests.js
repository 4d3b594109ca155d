export const flag = (name, fields) => ({
  name,
  shorthand: "",
  usage: `About ${name}`,
  default: "",
  type: "string",
  required: false,
  ...fields,
});

export const command = (path, fields) => ({
  path,
  use: path.at(-1) ?? "shop",
  short: `Do ${path.join(" ")}`.trim(),
  examples: [],
  related: [],
  output_modes: path.length > 0 ? ["human", "json"] : [],
  requires_auth: false,
  mutates: false,
  supports_dry_run: false,
  destructive: false,
  requires_confirmation: false,
  supports_meta: false,
  local_flags: [],
  ...fields,
});

/** The manifest of a tool called shop, with a root and the given commands. */
export const manifest = (commands = [command(["list"])], fields = {}) => ({
  schema_version: "rungrad-manifest/1",
  spec_version: "rungrad-spec/1",
  tool_name: "shop",
  tool_version: "1.0.0",
  global_flags: [flag("json", { type: "bool", default: "false" })],
  commands: [command([]), ...commands],
  ...fields,
});

/** What `describe` prints for a tool called shop with one command, `list`. */
export const description = (fields) => ({
  name: "shop",
  version: "1.0.0",
  about: "A shop",
  contract: { name: "envelope", exitCodes: { 0: "Success" } },
  globalFlags: [],
  commands: [{ name: "list", summary: "List", usage: "shop list [flags]", flags: [], ...fields }],
});
