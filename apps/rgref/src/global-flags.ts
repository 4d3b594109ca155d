import { defineFlags } from "@rungrad/core";

export const globalFlags = defineFlags({
  "api-url": {
    type: "string",
    env: "RGREF_API_URL",
    config: "api-url",
    description: "Use the HTTP API at this URL instead of the local store",
  },
  timeout: { type: "number", default: 30, config: "timeout", description: "Seconds to wait for each request" },
});
