import type { Tracked, Verdict } from "../ledger.js";
import { recordThing } from "../supervisor.js";
import { track, trackTransfer } from "./tracking.js";
import { wrap } from "./wrapping.js";

const NAME = "an HTTP request";
const BODY_READERS = ["arrayBuffer", "blob", "bytes", "formData", "json", "text"];

/** The answers whose body nobody has asked for as a whole, each with what keeps it in a ledger. */
const answers = new WeakMap<Response, Tracked>();
let isWatchingBodies = false;

/** Counts a `fetch` as work until its answer has come, and again while someone reads the body. */
export function watchFetch(): void {
  wrap<unknown[], Promise<Response>>(globalThis, "fetch", (call, args) =>
    trackTransfer(NAME, Promise.resolve(call(...args)).then(watchBody)),
  );
}

function watchBody(response: Response): Response {
  if (!(response instanceof Response)) return response;
  if (!isWatchingBodies) watchBodyReaders();
  const thing: Tracked = { rungradVerdict: () => trackIfStreamed(response) };
  answers.set(response, thing);
  recordThing(thing);
  return response;
}

function watchBodyReaders(): void {
  isWatchingBodies = true;
  for (const name of BODY_READERS) {
    wrap<[], unknown, Response>(Response.prototype, name, (call, _, response) =>
      answers.delete(response) ? trackTransfer(NAME, call()) : call(),
    );
  }
}

/** Following a stream costs a module, so that begins only when a run that seems to be over looks at it. */
function trackIfStreamed(response: Response): Verdict {
  if (!answers.has(response) || !response.bodyUsed || !response.body?.locked) return false;
  answers.delete(response);
  const { body } = response;
  const end = track(() => body.locked && ["transfer", NAME]);
  try {
    process.getBuiltinModule("node:stream").finished(body as never, end);
  } catch {
    end();
  }
  return ["transfer", NAME];
}
