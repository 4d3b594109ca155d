import { z } from "zod";
import { SCHEMA_VERSION } from "../limits.js";
import { extensionsSchema } from "./extensions.js";

// The format comes from Go, whose decoder gives a field that is absent or null its zero value. Only lists must be there.
const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");
const mark = z
  .boolean()
  .nullish()
  .transform((value) => value ?? false);
const texts = z.array(text);

/** No character that Unicode counts as white space. `\s` has U+FEFF too many, and U+0085 too few. */
const WORD = /^[^\t-\r \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+$/;

export const flagSchema = z.looseObject({
  name: text,
  shorthand: text,
  usage: text,
  default: text,
  type: text,
  required: mark,
});

const flags = z.array(flagSchema.nullable().transform((flag) => flag ?? flagSchema.parse({})));

const commandSchema = z.looseObject({
  path: z.array(z.string().regex(WORD, "A path segment must be one word.")),
  use: text,
  short: text,
  examples: texts,
  related: texts,
  output_modes: texts,
  requires_auth: mark,
  mutates: mark,
  supports_dry_run: mark,
  destructive: mark,
  requires_confirmation: mark,
  supports_meta: mark,
  local_flags: flags,
  extensions: extensionsSchema.optional(),
});

/** The zod schema of `rungrad-manifest/1`. It keeps unknown fields, and fills in those that may be left out. */
export const manifestSchema = z.looseObject({
  schema_version: z.literal(SCHEMA_VERSION),
  spec_version: text,
  tool_name: z.string().min(1, "The tool must have a name."),
  tool_version: text,
  global_flags: flags,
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
