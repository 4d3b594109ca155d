import { type BaseContext, UsageError } from "@rungrad/core";
import * as oauth from "oauth4webapi";
import type { CredentialsOptions, OAuthOptions } from "../options.js";
import type { Grant } from "../stored-token.js";
import { explained, loginEnded } from "./failure.js";
import { fetchOf } from "./transport.js";

/** The arguments that the library's requests share. */
export interface Client {
  server: oauth.AuthorizationServer;
  client: oauth.Client;
  authentication: oauth.ClientAuth;
  request: oauth.HttpRequestOptions<string, unknown>;
  grant: Grant;
}

/** The options for this run, with the issuer in one spelling. */
export async function oauthOf(context: BaseContext, { oauth: given }: CredentialsOptions): Promise<OAuthOptions> {
  const options = typeof given === "function" ? await given(context) : given;
  if (!options)
    throw new UsageError("There is no OAuth login for this server.", "Store a token with --from-file or --from-env.");
  if (options.clientSecret) context.secret(options.clientSecret);
  if (!URL.canParse(options.issuer)) throw new UsageError("The login server's address is not a URL.");
  return { ...options, issuer: new URL(options.issuer).href };
}

/** The client with all the server's endpoints as they are now. `signal` cancels the discovery and its later requests. */
export async function discover(context: BaseContext, options: OAuthOptions, signal?: AbortSignal): Promise<Client> {
  const { issuer, clientId } = options;
  const request = { ...requestOptions(context, issuer), signal };
  const server = await explained(issuer, () => metadataOf(options, request));
  const methods = server.token_endpoint_auth_methods_supported;
  // More servers misread the escapes that Basic asks for than refuse a secret in the body.
  const usesBasic = methods?.includes("client_secret_post") === false;
  const grant = { issuer, clientId, tokenEndpoint: String(server.token_endpoint), usesBasic };
  return { ...clientOf(context, options, grant), server, request };
}

/** The client for what an earlier run was given. Its secrets go to the endpoint of that time, and only as the same client. */
export async function resume(context: BaseContext, credentials: CredentialsOptions, grant: Grant): Promise<Client> {
  return clientOf(context, await oauthOfGrant(context, credentials, grant), grant);
}

/** The options for this run, which must name the issuer and the client of an earlier login. */
export async function oauthOfGrant(
  context: BaseContext,
  credentials: CredentialsOptions,
  grant: Grant,
): Promise<OAuthOptions> {
  const options = await oauthOf(context, credentials).catch((error) =>
    error instanceof UsageError ? undefined : Promise.reject(error),
  );
  if (options?.issuer === grant.issuer && options.clientId === grant.clientId) return options;
  throw loginEnded(`The stored login was made with ${grant.issuer}, as a client that this run does not have.`);
}

/** The parameters of the request that starts a login. */
export function startParameters({ scopes = [], parameters }: OAuthOptions): Record<string, string> {
  // OpenID Connect passes over `offline_access` unless the user is asked for consent.
  const consent = scopes.includes("offline_access") && { prompt: "consent" };
  return { ...(scopes.length > 0 && { scope: scopes.join(" ") }), ...consent, ...parameters };
}

function clientOf(context: BaseContext, { clientSecret }: OAuthOptions, grant: Grant): Client {
  const withSecret = grant.usesBasic ? oauth.ClientSecretBasic : oauth.ClientSecretPost;
  return {
    server: { issuer: grant.issuer, token_endpoint: grant.tokenEndpoint },
    client: { client_id: grant.clientId },
    authentication: clientSecret ? withSecret(clientSecret) : oauth.None(),
    request: requestOptions(context, grant.issuer),
    grant,
  };
}

/** Plain HTTP is for an issuer that was itself named with `http:`. */
function requestOptions(context: BaseContext, issuer: string): Client["request"] {
  return { [oauth.customFetch]: fetchOf(context), [oauth.allowInsecureRequests]: issuer.startsWith("http:") };
}

async function metadataOf(
  { issuer, endpoints }: OAuthOptions,
  request: Client["request"],
): Promise<oauth.AuthorizationServer> {
  if (endpoints) {
    const urlOf = (path: string | undefined) => path && new URL(path, issuer.replace(/\/?$/, "/")).href;
    return {
      issuer,
      token_endpoint: urlOf(endpoints.token),
      authorization_endpoint: urlOf(endpoints.authorization),
      device_authorization_endpoint: urlOf(endpoints.device),
      revocation_endpoint: urlOf(endpoints.revocation),
    };
  }
  const url = new URL(issuer);
  const ask = (algorithm: "oidc" | "oauth2") => oauth.discoveryRequest(url, { ...request, algorithm });
  const first = await ask("oidc");
  return oauth.processDiscoveryResponse(url, first.ok ? first : await ask("oauth2"));
}
