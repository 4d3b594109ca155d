import { type BaseContext, CliError } from "@rungrad/core";

const TIMEOUT_SECONDS = 30;
const SECRET_FIELDS = ["access_token", "refresh_token", "id_token", "device_code"];

/** Sends the library's requests through the tool's own transport, if it has one. The library follows no redirect. */
export function fetchOf(context: BaseContext): (url: string, init: object) => Promise<Response> {
  const plugin = context.cli.plugins?.find(({ fetch }) => fetch);
  return async (url, init: RequestInit) => {
    const basic = new Headers(init.headers).get("authorization")?.split(" ")[1];
    if (basic) context.secret(basic);
    const response = await (plugin?.fetch?.(context, url, init).catch(withoutWriteWarning(url)) ??
      plainFetch(context, url, init));
    return init.method === "POST" ? tidied(context, response) : response;
  };
}

/** A transport warns that a POST may have changed something, which would pass for news of the command's own change. */
function withoutWriteWarning(url: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof CliError) || !(error.details as { applied?: unknown })?.applied) throw error;
    const { code, hint } = error;
    throw new CliError(`The login server ${new URL(url).origin} gave no whole answer.`, { code, hint, cause: error });
  };
}

async function plainFetch({ signal }: BaseContext, url: string, init: RequestInit): Promise<Response> {
  const timeout = new AbortController();
  // Ticks are counted and not the clock, so that a run that was paused still reads the answer that came meanwhile.
  let ticks = 0;
  const timer = setInterval(() => ++ticks >= TIMEOUT_SECONDS && timeout.abort(), 1000);
  try {
    const signals = [signal, timeout.signal].concat(init.signal ?? []);
    const response = await fetch(url, { ...init, signal: AbortSignal.any(signals) });
    return new Response((await response.text()) || null, response);
  } catch (cause) {
    signal.throwIfAborted();
    const { message } = ((cause as Error).cause ?? cause) as Error;
    const isLate = timeout.signal.aborted || init.signal?.aborted;
    const problem = isLate ? "did not answer in time" : `cannot be reached (${message})`;
    throw new CliError(`The login server ${new URL(url).origin} ${problem}.`, { code: "network", cause });
  } finally {
    clearInterval(timer);
  }
}

/** Makes an answer's secrets known before anything can quote them, and evens out what servers do differently. */
async function tidied(context: BaseContext, response: Response): Promise<Response> {
  const body = (await response
    .clone()
    .json()
    .catch(() => undefined)) as Record<string, unknown> | null | undefined;
  if (typeof body !== "object" || body === null) return response;
  for (const name of SECRET_FIELDS) if (typeof body[name] === "string") context.secret(body[name]);
  // Nothing here uses an ID token, and one that failed its checks would cost a refresh token that is already spent.
  const used = { ...body, id_token: undefined, verification_uri: body.verification_uri ?? body.verification_url };
  // GitHub gives its errors the status 200.
  return Response.json(used, { status: response.ok && body.error ? 400 : response.status });
}
