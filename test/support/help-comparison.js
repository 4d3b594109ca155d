// Holds a `describe` document to the help that its tool prints, and shares no code with the adapters.
import { stripVTControlCharacters } from "node:util";

const FLAG_COLUMN = /^ {1,8}(--?[^\s,=-][^\s,=]*(?:,? +--?[^\s,=-][^\s,=]*)*)(?:[ =][<[(].*?|=\S+)?(?: {2,}|$)/;
const squeezed = (text) => text.replace(/\s+/g, "");

/** Compares every command with `helpOf(words)`. Gives the counts, and each difference as a sentence. */
export async function compareWithHelp(document, helpOf) {
  const report = { commands: document.commands.length, flags: 0, differences: [] };
  // The parsers answer `help --help` with the help of the root.
  for (const command of document.commands.filter(({ name }) => name !== "help")) {
    const help = stripVTControlCharacters(await helpOf(command.name.split(" ").filter(Boolean)));
    const found = [...compareFlags(document, command, help), ...compareCommands(document, command, help)];
    for (const { name } of command.args ?? []) {
      if (!help.toLowerCase().includes(name.toLowerCase())) found.push(`help lacks the positional ${name}`);
    }
    report.flags += command.flags.length + (command.name === "" ? document.globalFlags.length : 0);
    report.differences.push(...found.map((difference) => `${command.name || "(root)"}: ${difference}`));
  }
  return report;
}

/** Each flag of the help as its spellings, and all text up to the next one. */
function flagsIn(help) {
  const flags = [];
  let current;
  // yargs wraps a long list of spellings, in the middle of the lines of their description.
  const unwrapped = help.replace(/^( +-.*?,)( {2,}.*)\n +(--\S+)/gm, "$1 $3$2\n");
  for (const line of unwrapped.split("\n")) {
    const both = /--\[no-\]([\w-]+)/.exec(line);
    const column = FLAG_COLUMN.exec(line.replace("--[no-]", "--"));
    if (column) {
      current = { spellings: [...column[1].split(/,? +/), ...(both ? [`--no-${both[1]}`] : [])], text: "" };
      flags.push(current);
    } else if (/^\S.*:$|^([A-Z&][A-Za-z]* ?)+$/.test(line)) current = undefined;
    if (current) current.text += `${line}\n`;
  }
  return flags;
}

const spellingsOf = ({ name, short, aliases = [], negatable }) =>
  [name, short, ...aliases, negatable && `--no-${name.slice(2)}`].filter(Boolean);

function* compareFlags(document, command, help) {
  const listed = flagsIn(help);
  const fallback = document.commands.find(({ name }) => name === `${command.name} ${command.defaultCommand}`.trim());
  const known = [...command.flags, ...document.globalFlags];
  for (const { spellings, text } of listed) {
    const flag = [...known, ...(fallback?.flags ?? [])].find((one) =>
      spellings.every((spelling) => spellingsOf(one).includes(spelling)),
    );
    if (!flag) yield `the document lacks ${spellings.join(", ")}`;
    else if (spellings.includes(flag.name) && flag.name !== "--help") yield* compareFlag(flag, text);
  }
  // The help of a subcommand need not repeat the flags of the commands above it.
  const parent = command.name && document.commands.find(({ name }) => name === command.name.replace(/ ?\S+$/, ""));
  const own = command.name === "" ? known : command.flags;
  for (const { name } of own.filter((flag) => !parent?.flags?.some((other) => other.name === flag.name))) {
    if (name !== "--help" && !listed.some(({ spellings }) => spellings.includes(name))) yield `help lacks ${name}`;
  }
}

function* compareFlag(flag, shown) {
  const text = squeezed(shown);
  const words = squeezed((flag.description ?? "").split(/\n\n| \((?:default|--no-)/)[0]);
  if (!text.includes(words)) yield `${flag.name} has another description`;
  // A secret, and a path on this machine, are left out on purpose.
  const isPrivate = /token$/.test(flag.name) || /default:"?\//.test(text);
  const statesDefault =
    !isPrivate && /\[default:|\(default:["\d[{tf]/.test(text) && !/default/i.test(flag.description ?? "");
  if (statesDefault && flag.default === undefined && !flag.name.startsWith("--no-"))
    yield `${flag.name} lacks its default`;
  const values = statesDefault ? [flag.default ?? []].flat().filter((value) => typeof value !== "object") : [];
  for (const value of [...values, ...(flag.choices ?? [])]) {
    const forms = [String(value), JSON.stringify(value)].map(squeezed);
    if (!forms.some((form) => text.includes(form))) yield `help lacks the value ${value} of ${flag.name}`;
  }
  if (/[[(]choices:|<options:/.test(text) && !flag.choices) yield `${flag.name} lacks its choices`;
  if (
    /\[required\]|\(required\)/.test(text) &&
    !words.includes("required") &&
    !flag.required &&
    flag.default === undefined
  ) {
    yield `${flag.name} is not required`;
  }
  const takesValue = /\[(string|number|array)\]/.test(text) || /^ +-[^ ]*(,? -\S+)*[ =][<[]/.test(shown);
  if (takesValue ? flag.type === "boolean" : text.includes("[boolean]") && flag.type !== "boolean") {
    yield `${flag.name} has another type`;
  }
}

function* compareCommands(document, command, help) {
  const path = command.name ? `${command.name} ` : "";
  const children = document.commands.filter(
    ({ name }) => name.startsWith(path) && /^\S+$/.test(name.slice(path.length)),
  );
  const sections = help.matchAll(/^ *(?:\w* ?commands:?|\w* ?COMMANDS|TOPICS)\n\n?((?: .*\n|\n(?= ))*)/gim);
  const listed = [...sections].flatMap(([, section]) => {
    const indent = /^ */.exec(section)[0];
    return section
      .split("\n")
      .filter((line) => line.startsWith(indent) && /^\S/.test(line.slice(indent.length)))
      .map((line) => `${line.trim()} `.replace(new RegExp(`^(${document.name} )?(${path})?`), "").split(/[ |]/)[0]);
  });
  const words = children.flatMap(({ name, aliases = [] }) => [name.slice(path.length), ...aliases]);
  for (const word of listed.filter((one) => /^\w/.test(one) && one !== "help")) {
    const isKnown = (name) => name === word || name.startsWith(`${word}:`);
    const isAlias = document.commands.some(({ aliases }) => aliases?.includes(path + word));
    if (!words.some(isKnown) && !isAlias && !document.commands.some(({ name }) => isKnown(name))) {
      yield `the document lacks the command ${word}`;
    }
  }
  for (const { name } of children) {
    const word = name.slice(path.length);
    if (!listed.some((one) => one === word || word.startsWith(`${one}:`))) yield `help lacks the command ${word}`;
  }
}
