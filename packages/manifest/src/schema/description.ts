import { z } from "zod";
import { extensionsSchema } from "./extensions.js";

const strings = z.array(z.string());
const scalar = z.union([z.string(), z.number(), z.boolean()]);
const meanings = z.record(z.string(), z.string());
const jsonSchema = z.record(z.string(), z.unknown());

const valueFields = {
  type: z.string(),
  required: z.boolean().optional(),
  description: z.string().optional(),
  choices: z.array(scalar).optional(),
  /** The JSON Schema of the author's own check of the value. */
  schema: jsonSchema.optional(),
};

const flagSchema = z.object({
  /** The long name, or the short one of a flag that has no other. */
  name: z.string().regex(/^-/, "A flag's name starts with its dashes."),
  short: z.string().optional(),
  ...valueFields,
  /** Other names, with their dashes. */
  aliases: strings.optional(),
  /** Any JSON value. */
  default: z.unknown().optional(),
  /** The JSON value of the flag when it stands with none. */
  implicit: z.unknown().optional(),
  multiple: z.boolean().optional(),
  /** The flag takes all the words that follow it. */
  variadic: z.boolean().optional(),
  /** Each value is split at this text. */
  separator: z.string().optional(),
  /** `--no-NAME` is accepted too. */
  negatable: z.boolean().optional(),
  /** `--NAME-file PATH` is accepted too. */
  fromFile: z.boolean().optional(),
  env: z.string().optional(),
  config: z.string().optional(),
  secret: z.boolean().optional(),
  excludes: strings.optional(),
  needs: strings.optional(),
  /** As declared. A command's own flag is an MCP input unless this is false or it is secret; a global one, only if true. */
  mcp: z.boolean().optional(),
  /** The flag's heading in help. */
  group: z.string().optional(),
  /** What to use instead. */
  deprecated: z.string().optional(),
});

const positionalSchema = z.object({
  name: z.string(),
  ...valueFields,
  variadic: z.boolean().optional(),
  /** Any JSON value. */
  default: z.unknown().optional(),
});

const commandSchema = z.object({
  /** The path joined by spaces. It is empty for the command of a tool that runs without a subcommand. */
  name: z.string(),
  summary: z.string().optional(),
  description: z.string().optional(),
  usage: z.string(),
  aliases: strings.optional(),
  /** More words by which search finds the command. */
  keywords: strings.optional(),
  /** Set on an entry that only holds other commands. */
  group: z.boolean().optional(),
  /** The last word of the subcommand that runs when none is named. */
  defaultCommand: z.string().optional(),
  /** The command's heading in its parent's help. */
  heading: z.string().optional(),
  epilogue: z.string().optional(),
  /** What to use instead. */
  deprecated: z.string().optional(),
  args: z.array(positionalSchema).optional(),
  flags: z.array(flagSchema),
  /** The command reads its standard input. */
  stdin: z.boolean().optional(),
  /** The command hands on, unread, everything from `--` or the first surplus positional. */
  passThrough: z.boolean().optional(),
  examples: strings.optional(),
  related: strings.optional(),
  outputModes: strings.optional(),
  /** The command streams items, or owns stdout. Without this it gives one result. */
  output: z.enum(["items", "raw"]).optional(),
  /** The items go on until the run is stopped. */
  endless: z.boolean().optional(),
  /** False when the command is no MCP tool. A tool serves MCP if it has a root command named `mcp`. */
  mcp: z.boolean().optional(),
  requiresAuth: z.boolean().optional(),
  /** False when the command only reads. Where it is absent, the effects are unknown. */
  mutates: z.boolean().optional(),
  /** `mutates` and `destructive` show the worst case. */
  effectsDependOnInput: z.boolean().optional(),
  supportsDryRun: z.boolean().optional(),
  destructive: z.boolean().optional(),
  requiresConfirmation: z.boolean().optional(),
  supportsMeta: z.boolean().optional(),
  /** The meaning of each error code that the command declares. */
  errors: meanings.optional(),
  /** The meaning of each exit code that the command declares. */
  exitCodes: meanings.optional(),
  /** The JSON Schema of the envelope's result, which is a list for a command that gives items. */
  result: jsonSchema.optional(),
  extensions: extensionsSchema.optional(),
});

/** The zod schema of what `describe` prints. */
export const descriptionSchema = z.object({
  name: z.string().min(1),
  version: z.string().optional(),
  about: z.string(),
  epilogue: z.string().optional(),
  /** Present when the tool takes a credential. `env` is the variable that holds it. */
  auth: z.object({ env: z.string().optional() }).optional(),
  /** With neither `name` nor `json`, nothing is known of what the tool prints. */
  contract: z.looseObject({
    name: z.string().optional(),
    json: z.string().optional(),
    exitCodes: meanings,
  }),
  globalFlags: z.array(flagSchema),
  commands: z.array(commandSchema).superRefine((commands, context) => {
    const seen = new Set<string>();
    for (const [index, { name }] of commands.entries()) {
      if (seen.has(name))
        context.addIssue({ code: "custom", path: [index, "name"], message: "An earlier command has this name." });
      seen.add(name);
    }
  }),
  /** The text that stands in place of each `{ "$ref": "#/sharedSchemas/NAME" }` in a result. Readers put it back. */
  sharedSchemas: z.record(z.string(), jsonSchema).optional(),
});

/** What `describe` prints. */
export type Description = z.infer<typeof descriptionSchema>;
/** One command or group of a `describe` document. */
export type CommandEntry = z.infer<typeof commandSchema>;
/** One flag of a `describe` document. Its names carry their dashes. */
export type FlagEntry = z.infer<typeof flagSchema>;
/** One positional of a `describe` document. */
export type PositionalEntry = z.infer<typeof positionalSchema>;
