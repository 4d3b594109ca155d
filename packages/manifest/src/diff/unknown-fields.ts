import { isDeepStrictEqual } from "node:util";
import { type Description, descriptionSchema } from "../schema/description.js";
import { flagSchema, type Manifest, manifestSchema } from "../schema/manifest.js";
import { readUseLine } from "../use-line.js";
import { byName, compareProse, type Finding, type Findings, namesIn } from "./findings.js";

/** A zod schema of an object. Its `shape` has the fields that this release knows. */
interface Known {
  shape: object;
}

/** Compares the parts of two manifests that a surface leaves out. */
export function* compareRestOfManifests(before: Manifest, after: Manifest): Generator<Findings> {
  const command = manifestSchema.shape.commands.element;
  yield ["", compareProse("spec_version", before.spec_version, after.spec_version)];
  yield ["", compareUnknown("", before, after, manifestSchema)];
  yield ["", compareUnknownOfEach("flag --", before.global_flags, after.global_flags, flagSchema)];

  const named = ({ commands }: Manifest) => commands.map((entry) => ({ name: entry.path.join(" "), entry }));
  for (const [{ name, entry: was }, { entry: is }] of pairsOf(named(before), named(after))) {
    yield [name, compareUnknown("", was, is, command)];
    yield [name, compareUnknownOfEach("flag --", was.local_flags, is.local_flags, flagSchema)];
    if (!isDeepStrictEqual(readUseLine(was.use).unread, readUseLine(is.use).unread)) {
      yield [name, [["breaking", `the use line changed from "${was.use}" to "${is.use}"`]]];
    }
  }
}

/** Compares the fields of two `describe` documents that this release does not know. */
export function* compareRestOfDescriptions(before: Description, after: Description): Generator<Findings> {
  const { contract, auth, commands, globalFlags } = descriptionSchema.shape;
  const positional = commands.element.shape.args.unwrap().element;
  yield ["", compareUnknown("", before, after, descriptionSchema)];
  yield ["", compareUnknown("contract: ", before.contract, after.contract, contract)];
  yield ["", compareUnknown("auth: ", before.auth ?? {}, after.auth ?? {}, auth.unwrap())];
  yield ["", compareUnknownOfEach("flag ", before.globalFlags, after.globalFlags, globalFlags.element)];
  for (const [was, is] of pairsOf(before.commands, after.commands)) {
    yield [was.name, compareUnknown("", was, is, commands.element)];
    yield [was.name, compareUnknownOfEach("flag ", was.flags, is.flags, globalFlags.element)];
    for (const [index, now] of (is.args ?? []).entries()) {
      yield [was.name, compareUnknown(`positional <${now.name}>: `, was.args?.[index] ?? now, now, positional)];
    }
  }
}

function pairsOf<T extends { name: string }>(olds: readonly T[], news: readonly T[]): [T, T][] {
  const earlier = byName(olds);
  return news.flatMap((item) => (earlier.has(item.name) ? [[earlier.get(item.name) as T, item] as [T, T]] : []));
}

function* compareUnknownOfEach<T extends { name: string }>(noun: string, olds: T[], news: T[], known: Known) {
  for (const [was, is] of pairsOf(olds, news)) yield* compareUnknown(`${noun}${was.name}: `, was, is, known);
}

/** Even a new field may be a new demand. */
function* compareUnknown(prefix: string, before: object, after: object, { shape }: Known): Generator<Finding> {
  const [had, has] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  for (const key of namesIn(had, has)) {
    if (Object.hasOwn(shape, key) || isDeepStrictEqual(had.get(key), has.get(key))) continue;
    const change = !had.has(key) ? "was added" : has.has(key) ? "changed" : "was removed";
    yield ["breaking", `${prefix}the unknown field ${key} ${change}`];
  }
}
