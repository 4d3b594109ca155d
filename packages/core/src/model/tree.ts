import { type Contract, envelopeContract } from "@rungrad/envelope";
import { BUILTIN_FLAGS, builtinCommands } from "./builtins.js";
import { checkCommand, checkGlobalFlags, definitionError } from "./check.js";
import type { Claims } from "./check-inputs.js";
import { type Cli, variableOf } from "./cli.js";
import type { Command, Commands } from "./command.js";
import type { Flag } from "./input.js";
import type { Plugin } from "./plugin.js";

/** A CLI's commands and flags, joined with those of its plugins, its contract and the framework. */
export interface Tree {
  cli: Cli;
  contract: Contract;
  plugins: readonly Plugin[];
  root: Command;
  globalFlags: ReadonlyMap<string, Flag>;
  /** The spellings that no command may declare again. */
  globalClaims: Claims;
  /** A group's commands. A lazy group loads once. */
  childrenOf(command: Command, path: readonly string[]): Promise<readonly Command[]>;
  /** The command behind a stand-in at this path. */
  loadCommand(standIn: Command, path: readonly string[]): Promise<Command>;
}

/** Assembles a CLI's tree, and checks its root and its global flags. */
export function treeOf(declaredCli: Cli): Tree {
  const cli = withServer(declaredCli);
  const { plugins = [], contract = envelopeContract, command } = cli;
  const declared = [...plugins, cli].flatMap(({ globalFlags }) => (globalFlags ? [globalFlags] : []));
  const loaded = new Map<Command, Promise<readonly Command[]>>();

  async function load(commands: Commands | undefined, path: readonly string[]): Promise<readonly Command[]> {
    const list: unknown = typeof commands === "function" ? await commands() : (commands ?? []);
    if (Array.isArray(list) && list.every(Boolean)) return list;
    throw definitionError(cli, path, "its commands are not an array of commands");
  }

  const pluginCommands = plugins.flatMap(({ commands }) => commands ?? []);
  const hasMeta = plugins.some(({ supportsMeta }) => supportsMeta);

  function withMeta(own: Command, topName = own.name): Command {
    if (!hasMeta || !(own.run || own.apply) || own.supportsMeta !== undefined) return own;
    return pluginCommands.some(({ name }) => name === topName) ? own : { ...own, supportsMeta: true };
  }

  async function rootCommands(): Promise<Command[]> {
    const own = [...(await load(command?.commands, [])), ...(await load(cli.commands, []))];
    own.push(...pluginCommands);
    return own.concat(builtinCommands(cli, own, tree.globalClaims));
  }

  const globalFlags = new Map<string, Flag>();
  for (const flags of [BUILTIN_FLAGS, contract.acceptedFlags ?? {}, ...declared]) {
    for (const [name, flag] of Object.entries<Flag>(flags)) {
      const suffix = flag.env?.startsWith("<TOOL>_") && flag.env.slice("<TOOL>_".length);
      globalFlags.set(name, suffix ? { ...flag, env: variableOf(cli, suffix) } : flag);
    }
  }

  const tree: Tree = {
    cli,
    contract,
    plugins,
    root: {
      ...(command && withMeta(command)),
      name: cli.name,
      summary: cli.about,
      examples: cli.examples ?? command?.examples,
      usage: cli.usage ?? command?.usage,
      epilogue: cli.epilogue ?? command?.epilogue,
      extensions: cli.extensions ?? command?.extensions,
      commands: rootCommands,
    },
    globalFlags,
    globalClaims: checkGlobalFlags(cli, declared),
    childrenOf(parent, path) {
      const children =
        loaded.get(parent) ?? load(parent.commands, path).then((list) => list.map((child) => withMeta(child, path[0])));
      loaded.set(parent, children);
      return children;
    },
    async loadCommand(standIn, path) {
      const whole = await standIn.load?.();
      if (whole?.name === standIn.name && !whole.load) return withMeta(whole, path[0]);
      throw definitionError(cli, path, "its load does not give a command of that name");
    },
  };
  checkCommand(tree, [], tree.root);
  return tree;
}

function withServer(cli: Cli): Cli {
  const server = cli.plugins?.find((plugin) => plugin.server)?.server;
  return server && !cli.auth?.server ? { ...cli, auth: { ...cli.auth, server } } : cli;
}

/** The flags that print the version as the first argument. A short one gives way to an author's flag. */
export function versionSpellings({ cli, root, globalClaims }: Tree): string[] {
  const isFree = (short: string) =>
    !globalClaims.has(`-${short}`) && !Object.values(root.flags ?? {}).some((flag) => flag.short === short);
  const shorts = [cli.versionFlag?.short ?? "v"].flat().flatMap((short) => (short && isFree(short) ? `-${short}` : []));
  return [...shorts, "--version"];
}
