import { createRequire } from "node:module";
import { parseDescription } from "@rungrad/manifest";
import Ajv from "ajv/dist/2020.js";
import { expect } from "vitest";

export const require = createRequire(import.meta.url);
const fits = new Ajv({ allowUnionTypes: true }).compile(require("@rungrad/manifest/describe.schema.json"));

/** Checks what holds for every adapter's document, and gives it with a way to look things up. */
export function checked(document) {
  const text = JSON.stringify(document);
  expect(JSON.parse(text)).toStrictEqual(document);
  expect(parseDescription(text).status).toBe("valid");
  expect(fits(document) || fits.errors).toBe(true);
  expect(document.contract).toEqual({ exitCodes: {} });
  expect(text).not.toMatch(/"(mutates|outputModes)"/);
  const command = (name) => document.commands.find((one) => one.name === name);
  return {
    ...document,
    names: document.commands.map(({ name }) => name),
    command,
    flag: (path, name) => command(path).flags.find((flag) => flag.name === name),
  };
}

export const namesOf = (items) => items.map(({ name }) => name);

export function act() {
  throw new Error("An action ran.");
}
