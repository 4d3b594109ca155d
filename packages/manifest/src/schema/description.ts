import { z } from "zod";
import { extensionsSchema } from "./extensions.js";

const strings = z.array(z.string());
const scalar = z.union([z.string(), z.number(), z.boolean()]);

const valueFields = {
  type: z.string(),
  required: z.boolean().optional(),
  description: z.string().optional(),
  choices: z.array(scalar).optional(),
};

const flagSchema = z.object({
  name: z.string().startsWith("-"),
  short: z.string().optional(),
  ...valueFields,
  default: z.union([scalar, z.array(scalar)]).optional(),
  multiple: z.boolean().optional(),
  env: z.string().optional(),
  config: z.string().optional(),
  secret: z.boolean().optional(),
  excludes: strings.optional(),
  needs: strings.optional(),
});

const positionalSchema = z.object({ name: z.string(), ...valueFields, variadic: z.boolean().optional() });

const commandSchema = z.object({
  /** The path joined by spaces. It is empty for the command of a tool that runs without a subcommand. */
  name: z.string(),
  summary: z.string().optional(),
  description: z.string().optional(),
  usage: z.string(),
  aliases: strings.optional(),
  /** Set on an entry that only holds other commands. */
  group: z.boolean().optional(),
  args: z.array(positionalSchema).optional(),
  flags: z.array(flagSchema),
  examples: strings.optional(),
  related: strings.optional(),
  outputModes: strings.optional(),
  requiresAuth: z.boolean().optional(),
  mutates: z.boolean().optional(),
  supportsDryRun: z.boolean().optional(),
  destructive: z.boolean().optional(),
  requiresConfirmation: z.boolean().optional(),
  supportsMeta: z.boolean().optional(),
  /** The meaning of each error code that the command declares. */
  errors: z.record(z.string(), z.string()).optional(),
  /** The result's JSON Schema. */
  result: z.record(z.string(), z.unknown()).optional(),
  extensions: extensionsSchema.optional(),
});

/** The zod schema of what `describe` prints. */
export const descriptionSchema = z.object({
  name: z.string().min(1),
  version: z.string().optional(),
  about: z.string(),
  contract: z.looseObject({
    name: z.string().optional(),
    json: z.string().optional(),
    exitCodes: z.record(z.string(), z.string()),
  }),
  globalFlags: z.array(flagSchema),
  commands: z.array(commandSchema),
});

/** What `describe` prints. */
export type Description = z.infer<typeof descriptionSchema>;
/** One command or group of a `describe` document. */
export type CommandEntry = z.infer<typeof commandSchema>;
/** One flag of a `describe` document. Its names carry their dashes. */
export type FlagEntry = z.infer<typeof flagSchema>;
/** One positional of a `describe` document. */
export type PositionalEntry = z.infer<typeof positionalSchema>;
