import { z } from "zod";
import { type Extensions, findExtensionFaults } from "../extension-rules.js";
import { CORE_FIELDS } from "../fields.js";

export const extensionsSchema = z
  .custom<Extensions>()
  .superRefine((extensions, context) => {
    for (const { path, message } of findExtensionFaults(extensions, CORE_FIELDS)) {
      context.addIssue({ code: "custom", path: [...path], message });
    }
  })
  .meta({ $ref: "#/$defs/extensions" });
