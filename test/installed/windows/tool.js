#!/usr/bin/env node
import { spawn, spawnSync } from "node:child_process";
import { config } from "@rungrad/config";
import { runMain } from "@rungrad/core";
import { output } from "@rungrad/output";

const commands = [
  {
    name: "drop",
    summary: "Give back what it was asked to drop",
    destructive: true,
    flags: { force: { type: "boolean", env: "TOOL_FORCE", config: "force", description: "Use force" } },
    args: [{ name: "ids", variadic: true }],
    plan: ({ args, flags }) => ({ ...args, ...flags }),
    apply: (plan) => plan,
  },
  { name: "copy", summary: "Copy stdin to stdout", stdin: true, output: "raw", run: ({ stdin }) => stdin },
  {
    name: "count",
    summary: "Count without end",
    output: "items",
    endless: true,
    *run() {
      for (let n = 0; ; n++) yield { n };
    },
  },
  {
    name: "linger",
    summary: "Log, and leave a timer",
    run({ log }) {
      for (const word of ["één", "日本"]) log(word);
      setInterval(() => {}, 1000);
      return "done";
    },
  },
  {
    name: "chat",
    summary: "Print from here and from children",
    flags: { token: { type: "string", secret: true, env: "TOOL_TOKEN", description: "A secret" } },
    run({ flags }) {
      console.log("own", flags.token);
      spawnSync(process.execPath, ["-p", "'sync ' + process.env.TOOL_TOKEN"], { stdio: "inherit" });
      spawn(process.execPath, ["-p", "'async ' + process.env.TOOL_TOKEN"], { stdio: "inherit" });
      return "done";
    },
  },
];

runMain({ name: "tool", version: "1.0.0", about: "A tool", plugins: [config(), output()], commands });
