import { type Command, defineCommand } from "@rungrad/core";
import type { Api } from "./operation.js";

const path = { name: "path", description: "A path below the API's URL. It may have a query" } as const;
const requestFlags = {
  query: { type: "map", description: "A query parameter" },
  header: { type: "map", description: "A header" },
} as const;

const handlers = () => import("./any-request.js");

/** `api METHOD PATH`, for all that the document leaves out. */
export function apiCommand(api: Api): Command {
  const download = defineCommand({
    name: "download",
    summary: "Print the bytes that a GET of any path gives",
    args: [path],
    flags: requestFlags,
    output: "raw",
    examples: ["<tool> api download /exports/1.zip > 1.zip"],
    run: async (context) => (await handlers()).download(api, context),
  });
  return defineCommand({
    name: "api",
    summary: "Send any request to the API",
    args: [{ name: "method", description: "GET and HEAD read, and DELETE needs --confirm" }, path],
    flags: {
      ...requestFlags,
      body: { type: "json", description: "A JSON body", excludes: ["input"] },
      input: { type: "string", description: "A file with the body, or - for stdin", complete: "file", mcp: false },
      "content-type": { type: "string", description: "The body's media type, application/json unless given" },
    },
    examples: ["<tool> api GET /status", `<tool> api POST /items --body '{"name":"a"}' --dry-run`],
    commands: [download],
    mutates: ({ args }) => !/^(GET|HEAD)$/i.test(args.method),
    destructive: ({ args }) => /^DELETE$/i.test(args.method),
    plan: async (context) => (await handlers()).planAny(api, context),
    apply: async (plan, context) => (await handlers()).apply(plan, context),
  });
}
