import { type BaseContext, CliError, UsageError } from "@rungrad/core";
import * as oauth from "oauth4webapi";
import type { CredentialsOptions } from "../options.js";
import { announce, pageAt } from "./announce.js";
import { listen } from "./callback.js";
import { discover, oauthOf, startParameters } from "./client.js";
import { explained } from "./failure.js";
import { openBrowser } from "./opener.js";
import { type Tokens, tokensOf } from "./tokens.js";

const WAIT_SECONDS = 300;

/** The authorization code flow, with PKCE. */
export async function browserLogin(
  context: BaseContext,
  credentials: CredentialsOptions,
  wait = WAIT_SECONDS,
): Promise<Tokens> {
  const options = await oauthOf(context, credentials);
  const { server, client, authentication, request, grant } = await discover(context, options);
  if (!server.authorization_endpoint) throw new UsageError("The login server has no browser login.", "Try --device.");

  const page = pageAt(server.authorization_endpoint, options.issuer);
  const state = oauth.generateRandomState();
  const verifier = context.secret(oauth.generateRandomCodeVerifier());
  const { redirectUri, arrival } = await listen(context, options.redirectUri ?? "http://127.0.0.1/callback", state);
  const query = {
    ...startParameters(options),
    client_id: client.client_id,
    response_type: "code",
    redirect_uri: redirectUri,
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  };
  for (const [name, value] of Object.entries(query)) page.searchParams.set(name, value);
  announce(context, `To log in, open ${page.href}`);
  await openBrowser(context, page.href);

  const answer = await arrival(wait);
  if (!answer) {
    throw new CliError(`Nobody logged in within ${wait} s.`, {
      code: "unauthenticated",
      hint: "If the browser is on another machine, use --device.",
    });
  }
  context.secret(answer.get("code") ?? "");
  // Without discovery, nothing says how the server spells its own name.
  const named = answer.get("iss") ?? "";
  const issuer =
    options.endpoints && URL.canParse(named) && new URL(named).href === options.issuer ? named : server.issuer;
  return explained(options.issuer, async () => {
    const code = oauth.validateAuthResponse({ ...server, issuer }, client, answer, state);
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      authentication,
      code,
      redirectUri,
      verifier,
      request,
    );
    return tokensOf(grant, await oauth.processAuthorizationCodeResponse(server, client, response));
  });
}
