import type { BaseContext } from "@rungrad/core";
import * as oauth from "oauth4webapi";
import type { CredentialsOptions } from "../options.js";
import type { Grant, Secrets } from "../stored-token.js";
import { discover, oauthOfGrant } from "./client.js";
import { explained } from "./failure.js";

/** For the discovery and the request together. A server that is down must not hold up a logout. */
const TIMEOUT_MS = 5000;

/** Ends a login at its server. It gives `false` if the server has no way to do that. */
export async function revoke(
  context: BaseContext,
  credentials: CredentialsOptions,
  grant: Grant,
  { token, refreshToken }: Secrets,
): Promise<boolean> {
  const options = await oauthOfGrant(context, credentials, grant);
  const { server, client, authentication, request } = await discover(context, options, AbortSignal.timeout(TIMEOUT_MS));
  if (!server.revocation_endpoint) return false;
  const additionalParameters = { token_type_hint: refreshToken ? "refresh_token" : "access_token" };
  await explained(grant.issuer, async () => {
    const response = await oauth.revocationRequest(server, client, authentication, refreshToken ?? token, {
      ...request,
      additionalParameters,
    });
    await oauth.processRevocationResponse(response);
  });
  return true;
}
