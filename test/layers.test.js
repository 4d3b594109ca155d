import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { expect, test } from "vitest";
import { repository } from "./support/scratch.js";

const CORE_LAYERS = [
  "model",
  "api",
  "text",
  "usage",
  "argv",
  "input",
  "pipeline",
  "output",
  "listings",
  "app",
  "hosts",
];

const projects = ["packages", "apps"]
  .flatMap((folder) => readdirSync(join(repository, folder)).map((name) => `${folder}/${name}`))
  .filter((project) => existsSync(join(repository, project, "src")));

function sourcesOf(project) {
  const root = join(repository, project, "src");
  return readdirSync(root, { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => {
      const text = readFileSync(join(root, path), "utf8");
      // Static, lazy and type imports all count. One inside a template is text that a generator writes.
      const specifiers = [...text.matchAll(/(?:\bfrom |\bimport\(\s*)"(\.[^"$]*)\.js"/g)].map(
        ([, specifier]) => specifier,
      );
      const imports = specifiers.map((specifier) => relative(root, resolve(root, dirname(path), `${specifier}.ts`)));
      return { path, text, imports: imports.filter((target) => existsSync(join(root, target))) };
    });
}

/** Each import as [from, to], where both are files or folders with the same parent. A folder's name ends in a slash. */
function crossings(sources) {
  return sources.flatMap(({ path, imports }) =>
    imports.map((target) => {
      const [from, to] = [path, target].map((file) => file.split(sep));
      const depth = from.findIndex((name, index) => name !== to[index]);
      return [from, to].map((names) => names.slice(0, depth + 1).join("/") + (depth < names.length - 1 ? "/" : ""));
    }),
  );
}

/** The imports that lead out of a folder and, by any way, back into it. */
function inCircles(edges) {
  const reachedFrom = (start) => {
    const reached = new Set([start]);
    for (const node of reached) for (const [from, to] of edges) if (from === node) reached.add(to);
    return reached;
  };
  const circular = edges.filter(([from, to]) => from.endsWith("/") && reachedFrom(to).has(from));
  return [...new Set(circular.map((edge) => edge.join(" -> ")))];
}

test("a circle is found, however long", () => {
  const sources = ["a/x.ts", "b.ts", "c/y/x.ts"].map((path, index, all) => ({ path, imports: [all[(index + 1) % 3]] }));
  expect([inCircles(crossings(sources)), inCircles(crossings(sources.slice(1)))]).toEqual([
    ["a/ -> b.ts", "c/ -> a/"],
    [],
  ]);
});

test.each(projects)("no folders of %s import one another in a circle", (project) => {
  expect(inCircles(crossings(sourcesOf(project)))).toEqual([]);
});

test("core's layers import only those before them, in the order that the docs give", () => {
  const rank = (folder) => CORE_LAYERS.indexOf(folder.slice(0, -1));
  const upward = crossings(sourcesOf("packages/core")).filter(
    ([from, to]) => /^[^/]+\/$/.test(from) && !(rank(to) >= 0 && rank(to) < rank(from)),
  );
  const page = readFileSync(join(repository, "docs/architecture.md"), "utf8").split("\n## ")[1];
  expect([upward, page.match(/(?<=^\| `)\w+(?=` \|)/gm)]).toEqual([[], CORE_LAYERS]);
});

test("in core, only the hosts touch the process", () => {
  const touching = sourcesOf("packages/core").filter(
    ({ path, text }) =>
      !path.startsWith("hosts") && /^(?!\s*(\/\/|\/?\*)).*\bprocess\.(?!getBuiltinModule)\w/m.test(text),
  );
  expect(touching.map(({ path }) => path)).toEqual([]);
});
