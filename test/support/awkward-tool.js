/** Text that Markdown, MDX, Vue, YAML or one site's own syntax would take for markup. */
export const AWKWARD_TEXTS = [
  "{{host}}/{{owner}} {{.Name}} {{{ 1 + 1 }}} {x} {.class} {#anchor}",
  "<file> <Tabs /> </div> <script>alert(1)</script> <!-- c --> a < b > c",
  "::: warning Careful",
  ":::note[Title]{open} ::leaf :text[label] host:port 12:30 a::b",
  ":smile: :+1: :100: a:tada:b :) ;) ;-) 8-) :-( <3 :D :/ :* :| =) x-)",
  `--json --- "double" 'single' it's so... <<a>> (c) +-`,
  "a | b \\| c \\ d \\\\ e\\",
  "`code` ``two`` ``` *a* _b_ __c__ snake_case ~~d~~ $e$ $$f$$ ==g==",
  "C:\\users\\x\\1 \\' \\\\'",
  "&amp; &lt; &#123; &copy AT&T &",
  "[a](b.md) ![c](d.png) [^1] [[toc]] [e]: f",
  "https://api.example.com/{owner} http://localhost:3000/x http://host:port //example.com/x www.example.com",
  "git@example.com:a/b.git ada@example.com mailto:ada@example.com pkg@1.2.x @scope/name",
  "See https://example.com/a_b_/c--d?e=1&copy=2#f:smile:g, (https://example.com/).",
  "<!--@include: ./index.md-->",
  "<<< @/index.md",
  "run # [!code highlight]",
  "# highlight-next-line",
  "# deploy.sh",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a shell's syntax
  "# ${#list} $& $1 import.meta.env.MODE process.env.NODE_ENV",
  "import x from 'y'",
  "export const a = 1",
  "---",
  "key: [yes, *no] # &anchor !tag %",
  "1. not a list",
  "> [!NOTE]",
  "```mdx-code-block",
  "<!-- rungrad:notes:end -->",
  "naïve 日本語 🎉 עברית",
];

/** Names that a site would drop, slug in its own way, take for an index, or show as HTML in its sidebar. */
export const AWKWARD_NAMES = [
  ...["index", "README", "404", "_hidden", "01-first", "v1.2", "Upper", "upper", "日本", "中国", "sidebar"],
  ...["db:migrate", "<b>&amp;</b>", "</script></title>", "{{name}}", "a&b", ":smile:", "*star*", "[id]", `"it's"`],
];

const entry = (tool, name, fields) => ({ name, usage: `${tool} ${name}`, flags: [], ...fields });

/** What `describe` prints for a tool that has each text in every place where text goes, and each name at two levels. */
export function awkwardTool(tool) {
  const texts = AWKWARD_TEXTS.map((text, index) =>
    entry(tool, `text t${index}`, {
      summary: text,
      description: `Before\n${text}\nAfter`,
      args: [{ name: text, type: "string", description: text }],
      flags: [{ name: "--format", type: "string", description: text, default: text, group: text }],
      examples: [text, "last"],
      errors: { [text]: text },
      related: ["text", ...AWKWARD_NAMES.slice(index, index + 1)],
    }),
  );
  const names = AWKWARD_NAMES.flatMap((name) => [
    entry(tool, name, { summary: "A group", group: true }),
    entry(tool, `${name} ${name}`, { summary: "A command" }),
  ]);
  return {
    name: tool,
    about: "Awkward text",
    contract: { exitCodes: {} },
    globalFlags: [{ name: "--template", type: "string", default: "{{.Name}}" }],
    commands: [entry(tool, "text", { group: true }), ...texts, ...names],
  };
}
