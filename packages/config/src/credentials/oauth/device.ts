import { setTimeout as sleep } from "node:timers/promises";
import { type BaseContext, CliError, UsageError } from "@rungrad/core";
import { runOf } from "@rungrad/core/host";
import * as oauth from "oauth4webapi";
import { isPresent } from "../../presence.js";
import { copiesOf, removeCopies } from "../copies.js";
import type { CredentialsOptions } from "../options.js";
import { CREDENTIAL_FILE } from "../paths.js";
import { saveStored } from "../save.js";
import { type Grant, isPast, type Place, readStored, type StoredToken } from "../stored-token.js";
import { announce, pageAt } from "./announce.js";
import { type Client, discover, oauthOf, resume, startParameters } from "./client.js";
import { explained, loginEnded, reasonOf } from "./failure.js";
import { type Tokens, timeIn, tokensOf } from "./tokens.js";

/** RFC 8628 gives this both as the usual interval and as the step by which to slow down. */
const INTERVAL_SECONDS = 5;
/** How long `--finish` waits under `--json`, where the caller may have yet to show the code to anyone. */
const SHORT_WAIT_SECONDS = 10;

/** What the user has to be told. */
interface Code {
  userCode: string;
  verificationUri: string;
  /** The page with the code filled in, if the server has one. */
  verificationUriComplete: string | null;
  expiresAt: string;
}

/** A login that waits for its approval. It is stored as a credential is, with the device code for its token. */
type Pending = StoredToken & Code & { grant: Grant; interval: number };

export async function beginDeviceLogin(
  context: BaseContext,
  credentials: CredentialsOptions,
  { file, owner }: Place,
): Promise<Code & { next: string }> {
  const options = await oauthOf(context, credentials);
  const { server, client, authentication, request, grant } = await discover(context, options);
  if (!server.device_authorization_endpoint)
    throw new UsageError("The login server has no device login.", "Try --browser.");
  const answer = await explained(options.issuer, async () => {
    const response = await oauth.deviceAuthorizationRequest(
      server,
      client,
      authentication,
      startParameters(options),
      request,
    );
    return oauth.processDeviceAuthorizationResponse(server, client, response);
  });

  const { verification_uri_complete: complete, device_code: token, interval = INTERVAL_SECONDS } = answer;
  const code = {
    userCode: answer.user_code,
    verificationUri: pageAt(answer.verification_uri, options.issuer).href,
    verificationUriComplete: complete ? pageAt(complete, options.issuer).href : null,
    expiresAt: timeIn(answer.expires_in),
  };
  await saveStored<Pending>(context, credentials, file, () => ({ ...owner, ...code, token, grant, interval }));
  return { ...code, next: `${instruction(code)} Then ${finishing(context)}` };
}

/** Asks for the tokens until the user has answered, the code has expired, or `wait` seconds are over. */
export async function finishDeviceLogin(
  context: BaseContext,
  credentials: CredentialsOptions,
  place: Place,
  wait?: number,
): Promise<Tokens> {
  if (!isPresent(place.file, CREDENTIAL_FILE)) {
    throw new UsageError("No device login is waiting for this server and profile.", "Begin one with --device.");
  }
  const pending = await readStored<Pending>(context, credentials, place);
  const client = await resume(context, credentials, pending.grant);
  const forget = () => removeCopies(context, credentials, copiesOf(place.file));
  const deadline = Date.now() + (wait ?? (runOf(context).format === "text" ? Infinity : SHORT_WAIT_SECONDS)) * 1000;
  announce(context, instruction(pending));

  for (let { interval } = pending; !isPast(pending.expiresAt); ) {
    try {
      const tokens = await poll(client, pending.token);
      await forget();
      return tokens;
    } catch (error) {
      const reason = reasonOf(error);
      if (reason === "slow_down") interval += INTERVAL_SECONDS;
      else if (reason !== "authorization_pending") {
        // After any failure but the server's own refusal, the code is still good for another `--finish`.
        if ((error as CliError).code === "unauthenticated") await forget();
        throw error;
      }
    }
    if (Date.now() + interval * 1000 > deadline) throw notApproved(context, pending);
    await sleep(interval * 1000, undefined, { signal: context.signal });
  }
  await forget();
  throw loginEnded("The code expired before the login was approved.");
}

function poll({ server, client, authentication, request, grant }: Client, deviceCode: string): Promise<Tokens> {
  return explained(server.issuer, async () => {
    const response = await oauth.deviceCodeGrantRequest(server, client, authentication, deviceCode, request);
    return tokensOf(grant, await oauth.processDeviceCodeResponse(server, client, response));
  });
}

function notApproved(context: BaseContext, pending: Pending): CliError {
  const { userCode, verificationUri, verificationUriComplete, expiresAt } = pending;
  return new CliError("The login has not been approved yet.", {
    code: "authorization_pending",
    hint: `${instruction(pending)} Then ${finishing(context)}`,
    details: { userCode, verificationUri, verificationUriComplete, expiresAt },
  });
}

function instruction({ verificationUri, userCode }: Code): string {
  return `Open ${verificationUri} and enter the code ${userCode}.`;
}

function finishing({ cli }: BaseContext): string {
  return `run "${cli.name} auth login --finish" with the same server and profile.`;
}
