import { z } from "zod";
import { type Extensions, findExtensionFaults } from "../extension-rules.js";

export const extensionsSchema = z
  .custom<Extensions>()
  .superRefine((extensions, context) => {
    for (const { path, message } of findExtensionFaults(extensions)) {
      context.addIssue({ code: "custom", path: [...path], message });
    }
  })
  .meta({ $ref: "#/$defs/extensions" });
