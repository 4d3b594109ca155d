import { type BaseContext, defineService } from "@rungrad/core";
import type { Call } from "../request/call.js";
import { atMost } from "../transport/size-limit.js";
import type { Incoming } from "../transport/transport.js";
import type { Answer } from "../types.js";
import { failureOf } from "./failure.js";

/** The answers that nobody has begun to read. Left open, they would hold a finished run. */
const unread = defineService(() => new Set<Incoming>(), {
  close(answers) {
    for (const answer of answers) answer.discard();
  },
});

/** An answer whose body is bytes as they come. */
export function streamedAnswer(
  { use }: BaseContext,
  call: Call,
  incoming: Incoming,
  maxBytes = Number.POSITIVE_INFINITY,
): Answer<AsyncIterable<Uint8Array>> {
  async function* body(): AsyncGenerator<Uint8Array> {
    use(unread).delete(incoming);
    try {
      yield* atMost(incoming.chunks(), maxBytes);
    } catch (thrown) {
      throw failureOf(thrown, call, { first: call, isAccepted: true });
    }
  }
  use(unread).add(incoming);
  return { status: incoming.status, headers: incoming.headers, url: incoming.url, body: body() };
}
