import { type Fields, fieldAt, isFields } from "./fields.js";

/** What tells one resource from another, the best of each kind first. Names are compared as `plain` writes them. */
const IDENTITY = [
  ["number", "id", "key", "sha", "sid", "uuid", "gid", "metadata.namespace"],
  [
    "fullname",
    "login",
    "username",
    "title",
    "name",
    "displayname",
    "metadata.name",
    "slug",
    "email",
    "subject",
    "summary",
    "label",
    "path",
  ],
];
const CONDITION = [
  ["state", "status", "status.phase", "visibility", "type"],
  ["updatedat", "updated", "createdat", "created", "createtime", "metadata.creationtimestamp"],
];
const MIN_COLUMNS = 4;
const MAX_CELL_LENGTH = 60;
const SAMPLE_ROWS = 50;

const plain = (name: string) => name.toLowerCase().replace(/[_-]/g, "");

/** The paths of the fields that hold one short value in some row, down to the second level. */
function scalarsIn(rows: readonly Fields[]): string[] {
  const paths = (fields: Fields, prefix: string): string[] =>
    Object.entries(fields).flatMap(([name, value]) => {
      if (isFields(value)) return prefix ? [] : paths(value, `${name}.`);
      return typeof value === "object" ? [] : prefix + name;
    });
  return [...new Set(rows.flatMap((row) => paths(row, "")))];
}

function best(kinds: readonly string[][], paths: readonly string[]): string[] {
  const byPlain = new Map(paths.map((path) => [plain(path), path]));
  return kinds.flatMap((names) => byPlain.get(names.find((name) => byPlain.has(name)) ?? "") ?? []);
}

/** The fields that say which resource this is, and that stay the same while it lives. */
export function identityOf(resource: Fields): Fields {
  const paths = scalarsIn([resource]);
  const chosen = new Set([...best([["id", "metadata.uid"]], paths), ...best(IDENTITY, paths)]);
  return Object.fromEntries([...chosen].map((path) => [path, fieldAt(resource, path)]));
}

/** A few columns for a table: which thing, in what state and since when, and then other short fields. */
export function columnsOf(all: readonly Fields[]): string[] {
  const rows = all.slice(0, SAMPLE_ROWS);
  const paths = scalarsIn(rows);
  const chosen = best([...IDENTITY, ...CONDITION], paths);
  const isShort = (path: string) => rows.every((row) => String(fieldAt(row, path)).length <= MAX_CELL_LENGTH);
  const isNoise = (path: string) => /(url|href|nodeid|^object|^kind|^apiversion)$/.test(plain(path));
  const others = paths.filter(
    (path) => !chosen.includes(path) && !path.includes(".") && !isNoise(path) && isShort(path),
  );
  const columns = [...chosen, ...others].slice(0, Math.max(MIN_COLUMNS, chosen.length));
  return columns.length > 0 ? columns : paths.slice(0, MIN_COLUMNS);
}
