import { jsonOutput, type Reply } from "@rungrad/envelope";
import { namedRoute } from "../routing/named-route.js";
import type { Session } from "../run/host.js";
import { describeCli } from "./description.js";

export async function describeReply(session: Session): Promise<Reply> {
  const description = await describeCli(session.tool, await namedRoute(session));
  return { stdout: jsonOutput(description, 2), stderr: "", exitCode: 0 };
}
