/** A flag's fields, in the order in which they are written. */
export const FLAG_FIELDS = ["name", "shorthand", "usage", "default", "type", "required"] as const;

/** The fields that every command has. No extension field may have one of these names. */
export const CORE_FIELDS = [
  "path",
  "use",
  "short",
  "examples",
  "related",
  "output_modes",
  "requires_auth",
  "mutates",
  "supports_dry_run",
  "destructive",
  "requires_confirmation",
  "supports_meta",
  "local_flags",
] as const;

/** A command's fields, in the order in which they are written. */
export const COMMAND_FIELDS = [...CORE_FIELDS, "extensions"] as const;
