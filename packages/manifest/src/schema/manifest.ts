import { z } from "zod";
import { SCHEMA_VERSION } from "../limits.js";
import { extensionsSchema } from "./extensions.js";

const strings = z.array(z.string());

const flagSchema = z.looseObject({
  name: z.string().min(1),
  shorthand: z.string(),
  usage: z.string(),
  default: z.string(),
  type: z.string().min(1),
  required: z.boolean(),
});

const commandSchema = z.looseObject({
  path: z.array(z.string().regex(/^\S+$/, "A path segment must be one word.")),
  use: z.string(),
  short: z.string(),
  examples: strings,
  related: strings,
  output_modes: strings,
  requires_auth: z.boolean(),
  mutates: z.boolean(),
  supports_dry_run: z.boolean(),
  destructive: z.boolean(),
  requires_confirmation: z.boolean(),
  supports_meta: z.boolean(),
  local_flags: z.array(flagSchema),
  extensions: extensionsSchema.optional(),
});

/** The zod schema of `rungrad-manifest/1`. It keeps unknown fields. */
export const manifestSchema = z.looseObject({
  schema_version: z.literal(SCHEMA_VERSION),
  spec_version: z.string(),
  tool_name: z.string().min(1, "The tool must have a name."),
  tool_version: z.string(),
  global_flags: z.array(flagSchema),
  commands: z.array(commandSchema).superRefine((commands, context) => {
    const seen = new Set<string>();
    for (const [index, { path }] of commands.entries()) {
      const name = path.join(" ");
      if (seen.has(name))
        context.addIssue({ code: "custom", path: [index, "path"], message: "This path is a repeat." });
      seen.add(name);
    }
    if (!seen.has("")) context.addIssue({ code: "custom", message: "The root command, with the path [], is missing." });
  }),
});

/** What the `__rungrad_manifest` endpoint prints. */
export type Manifest = z.infer<typeof manifestSchema>;
/** One command or group of a manifest. */
export type ManifestCommand = z.infer<typeof commandSchema>;
/** One flag of a manifest. */
export type ManifestFlag = z.infer<typeof flagSchema>;
