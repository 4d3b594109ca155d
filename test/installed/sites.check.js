import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { toolbox } from "../support/api-tool.js";
import { AWKWARD_NAMES, AWKWARD_TEXTS, awkwardTool } from "../support/awkward-tool.js";
import { repository, scratch } from "../support/scratch.js";

// Set KEEP_SITES to a folder to look at the built sites afterwards.
const { KEEP_SITES, NODE_24 } = process.env;
const parent = KEEP_SITES ?? scratch();
const node24 = NODE_24 ?? (Number.parseInt(process.versions.node, 10) >= 24 ? process.execPath : undefined);
if (!node24) console.warn("NODE_24 is not set, so Starlight is not built.");

const unit = fc.constantFrom(
  ..."\\`*_[]()<>{}|~&#$!-+=:;.,/'\"@^%1aD8x ",
  "{{",
  "}}",
  ":::",
  ":x:",
  "--",
  "...",
  "www.",
  "a.co",
  "https://",
);
const MIXES = fc
  .sample(fc.string({ unit, minLength: 1, maxLength: 12 }), { seed: 1, numRuns: 600 })
  .map((mix) => mix.replace(/ +/g, " ").trim() || "a");
const mixed = {
  name: "go",
  usage: "_x go",
  description: MIXES.join("\n\n"),
  flags: [],
  args: MIXES.map((mix) => ({ name: mix, type: "string", description: mix })),
};

const sources = scratch({
  "awkward.json": JSON.stringify(awkwardTool("7-zip")),
  "hidden.json": JSON.stringify({ ...awkwardTool("_x"), commands: [mixed] }),
});
/** Each tool's folder in a site. The last is named like one of its pages. */
const TOOLS = {
  reference: join(repository, "apps/rgref/dist/rgref.cjs"),
  "tools/v1.2": join(sources, "awkward.json"),
  "tool_x-go": join(sources, "hidden.json"),
};
const sidebarsIn = (content) =>
  `${JSON.stringify(Object.keys(TOOLS))}.flatMap((folder) => JSON.parse(readFileSync(\`${content}/\${folder}/sidebar.json\`)))`;
const imports = 'import { readFileSync } from "node:fs";';

// Each site has a prefix, as one on a project's page of a code host does. `url` is where its content is served.
const SITES = {
  vitepress: {
    packages: ["vitepress@1.6.4"],
    build: ["vitepress", "build", "docs"],
    ...{ content: "docs", output: "docs/.vitepress/dist", url: "/project/" },
    ...{ article: ".vp-doc", sidebar: ".VPSidebar" },
    files: {
      "docs/index.md": "# Home",
      "docs/.vitepress/config.mjs": `${imports}
        export default { base: "/project/", themeConfig: { sidebar: ${sidebarsIn("docs")} } };`,
    },
  },
  starlight: {
    packages: ["astro@7.5.8", "@astrojs/starlight@0.43.3"],
    build: ["astro", "build"],
    node: node24,
    ...{ content: "src/content/docs", output: "dist", url: "/project/" },
    ...{ article: ".sl-markdown-content", sidebar: "#starlight__sidebar" },
    files: {
      "src/content/docs/index.md": "---\ntitle: Home\n---",
      "src/content.config.js": `import { defineCollection } from "astro:content";
        import { docsLoader } from "@astrojs/starlight/loaders";
        import { docsSchema } from "@astrojs/starlight/schema";
        export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
      "astro.config.mjs": `${imports}
        import starlight from "@astrojs/starlight";
        const sidebar = ${sidebarsIn("src/content/docs")};
        export default { base: "/project", integrations: [starlight({ title: "Site", pagefind: false, sidebar })] };`,
    },
  },
  docusaurus: {
    packages: [
      ...["core", "preset-classic", "faster"].map((name) => `@docusaurus/${name}@3.10.2`),
      ...["react@19.2.0", "react-dom@19.2.0"],
    ],
    build: ["docusaurus", "build"],
    ...{ content: "docs", output: "build", url: "/project/docs/" },
    ...{ article: ".theme-doc-markdown", sidebar: ".theme-doc-sidebar-menu" },
    files: {
      "src/pages/index.md": "# Home",
      "sidebars.mjs": `${imports} export default { reference: ${sidebarsIn("docs")} };`,
      "docusaurus.config.mjs": `export default {
        title: "Site", url: "https://example.com", baseUrl: "/project/", onBrokenAnchors: "throw",
        future: { faster: { rspackBundler: true, swcJsLoader: true, swcJsMinimizer: true } },
        presets: [["classic", { blog: false, docs: { sidebarPath: "sidebars.mjs" } }]],
      };`,
    },
  },
};

const PROSE = "A **note** by the author, with [a link](#usage).";

describe.each(Object.entries(SITES).filter(([name]) => name !== "starlight" || node24))("%s", (name, site) => {
  const cwd = join(parent, name);
  const PATH = [site.node && dirname(site.node), process.env.PATH].filter(Boolean).join(delimiter);
  // The test runner's NODE_ENV and BASE_URL would change what a site builds.
  const env = { PATH, HOME: process.env.HOME, ASTRO_TELEMETRY_DISABLED: "1", NO_UPDATE_NOTIFIER: "1" };
  const run = (program, args, variables = env) => execFileSync(program, args, { cwd, env: variables, stdio: "pipe" });
  const docs = (folder, ...more) => {
    const place = ["--out", join(site.content, folder), "--base", `${site.url}${folder}/`];
    run(process.execPath, [toolbox, "docs", TOOLS[folder], "--site", name, ...place, ...more]);
  };

  /** Every built page, by its file. */
  const pages = new Map();
  const fileOf = (path) => {
    const file = join(cwd, site.output, decodeURIComponent(path).replace(/^\/project\b/, ""));
    const exists = (one) => existsSync(one) && statSync(one).isFile();
    return path.startsWith("/project") ? [file, join(file, "index.html")].find(exists) : undefined;
  };
  const byTitle = (title) => [...pages.values()].find(({ $ }) => textOf($("h1")) === title)?.$;
  const textOf = (element) =>
    element
      .text()
      .replace(/[\u200b\u2060]/g, "")
      .trim();
  const textsOf = ($, selector) => [...$(selector)].map((element) => textOf($(element)));

  beforeAll(() => {
    for (const [path, content] of Object.entries({ "package.json": "{}", ...site.files })) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content);
    }
    const install = [
      "install",
      "--ignore-scripts",
      "--no-audit",
      "--prefer-offline",
      "cheerio@1.0.0",
      ...site.packages,
    ];
    run("npm", install, { ...process.env, PATH });

    for (const folder of Object.keys(TOOLS)) docs(folder);
    const page = join(cwd, site.content, "reference/rgref-hello.md");
    writeFileSync(page, readFileSync(page, "utf8").replace(/(rungrad:intro:start.*\n).*/, `$1${PROSE}`));
    for (const folder of Object.keys(TOOLS)) docs(folder, "--check");
    run(join(cwd, "node_modules/.bin", site.build[0]), site.build.slice(1));

    const { load } = createRequire(join(cwd, "package.json"))("cheerio");
    for (const path of readdirSync(join(cwd, site.output), { recursive: true })) {
      if (!path.endsWith(".html") || path === "404.html") continue;
      const file = join(cwd, site.output, path);
      const url = new URL(`/project/${path.replace(/(?<![^/])index\.html$/, "")}`, "http://site.invalid");
      pages.set(file, { url, $: load(readFileSync(file, "utf8")) });
    }
  });

  test("every page is built, and every link and anchor leads somewhere", () => {
    const links = [...pages.values()].flatMap(({ url, $ }) =>
      [...$("a[href]")].map(({ attribs }) => ({ from: url.pathname, to: new URL(attribs.href, url) })),
    );
    const inside = links.filter(({ to }) => to.host === "site.invalid");
    const ids = new Map(
      [...pages].map(([file, { $ }]) => [file, new Set([...$("[id]")].map((one) => one.attribs.id))]),
    );
    const dead = inside.filter(({ to }) => {
      const anchors = ids.get(fileOf(to.pathname));
      return !anchors || (to.hash !== "" && !anchors.has(decodeURIComponent(to.hash.slice(1))));
    });
    console.info(`${name}: ${pages.size} pages, ${inside.length} links, ${dead.length} dead`);
    expect(dead.map(({ from, to }) => `${from} -> ${to}`)).toEqual([]);

    const written = readdirSync(join(cwd, site.content), { recursive: true }).filter((path) =>
      Object.keys(TOOLS).some((folder) => dirname(path) === folder && path.endsWith(".md")),
    );
    const inSidebars = [...pages.values()].flatMap(({ url, $ }) =>
      [...$(`${site.sidebar} a[href]`)].map(({ attribs }) => fileOf(new URL(attribs.href, url).pathname)),
    );
    expect([pages.size - 1, new Set(inSidebars).size]).toEqual([written.length, written.length]);
    for (const folder of Object.keys(TOOLS)) expect(fileOf(`${site.url}${folder}/`), folder).toBeDefined();
  });

  test.each(AWKWARD_TEXTS.map((text, index) => [text, index]))("%s arrives as it was written", (text, index) => {
    const $ = byTitle(`7-zip text t${index}`);
    const within = (selector) => textsOf($, `${site.article} ${selector}`);
    const sentence = /[.!?]$/.test(text) ? text : `${text}.`;
    // Docusaurus cannot take every backslash in front matter.
    expect($('meta[name="description"]').attr("content").replaceAll("\u29f5", "\\")).toBe(text);
    expect(within("p")[0]).toBe(text);
    expect(within("p")[1].replace(/^Before\s*|\s*After$/g, "")).toBe(text);
    expect(within("p")).toContain(`${text}:`);
    expect(within("td")).toEqual([text, text, "--format <string>", `${sentence} Default: ${text}.`, text, text]);
    expect(within("pre").at(-1).replaceAll("\n", "")).toBe(`${text}last`);
    expect(textsOf(byTitle("7-zip text"), `${site.article} td`)).toContain(text);

    const outside = [...$(`${site.article} a`)]
      .map(({ attribs }) => attribs.href)
      .filter((to) => !/^[.#]|^\/\w/.test(to));
    const urls = text.startsWith("See ") ? text.match(/https[^,)]+/g) : [];
    expect([...new Set(outside)]).toEqual(urls);
  });

  test("so do random mixes of markup, in paragraphs, cells and code spans", () => {
    const $ = byTitle("_x go");
    expect(textsOf($, `${site.article} p`).slice(0, MIXES.length)).toEqual(MIXES);
    expect(textsOf($, `${site.article} td`)).toEqual(MIXES.flatMap((mix) => [mix, mix]));
  });

  test.each(AWKWARD_NAMES)("a command named %s has its page, its title and its label", (command) => {
    const title = `7-zip ${command} ${command}`;
    const $ = byTitle(title);
    expect(textOf($("head title")).slice(0, title.length)).toBe(title);
    expect(textsOf($, `${site.sidebar} a`)).toContain(command);
    // What follows a name that has ended a script in the head lands at the top of the body.
    expect([...$("body").contents()].filter(({ type, data }) => type === "text" && data.trim())).toHaveLength(0);
    expect(textsOf(byTitle(`7-zip ${command}`), `${site.article} td a`)).toEqual([title]);
  });

  test("an author's prose is Markdown, and its markers and the mark do not show", () => {
    const $ = byTitle("rgref hello");
    expect(textsOf($, `${site.article} strong`)).toEqual(["note"]);
    expect($(site.article).text()).not.toContain("rungrad");
  });
});
