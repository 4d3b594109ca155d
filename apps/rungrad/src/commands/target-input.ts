import { defineFlags } from "@rungrad/core";
import { PARSERS } from "../targets/probe/protocol.js";

export const targetArg = <const Name extends string>(name: Name) =>
  ({
    name,
    description: "An executable, a JavaScript file, or a saved manifest or describe document",
    complete: "file",
  }) as const;

export const targetFlags = defineFlags({
  timeout: {
    type: "number",
    default: 15,
    description: "Seconds that one run of the target may take",
    schema: {
      "~standard": {
        version: 1,
        vendor: "rungrad",
        validate: (value): { value: number } | { issues: { message: string }[] } =>
          Number(value) > 0 && Number(value) <= 3600
            ? { value: Number(value) }
            : { issues: [{ message: "expected more than 0 and at most 3600" }] },
      },
    },
  },
  "manifest-command": { type: "string", description: "The manifest endpoint, if the target has renamed it" },
});

export const fromFlag = defineFlags({
  from: {
    type: "string",
    choices: PARSERS,
    description: "Read the definitions of a program that is built on this parser",
  },
});

export const TARGET_ERRORS = {
  not_found: "There is no such target",
  target_failed: "The target cannot be run, hangs, or prints too much",
};

export const DOCUMENT_ERRORS = {
  ...TARGET_ERRORS,
  invalid_document: "The target gives no valid manifest or describe document",
};
