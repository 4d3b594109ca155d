import Provider from "oidc-provider";
import { vi } from "vitest";
import { serve } from "../../../../test/support/loopback.js";

// It warns at length that these settings are not for production.
for (const level of ["warn", "info"]) vi.spyOn(console, level).mockImplementation(() => {});

export const CLIENT_SECRET = "client-secret-0123456789";

const client = {
  application_type: "native",
  redirect_uris: ["http://127.0.0.1/callback"],
  grant_types: ["authorization_code", "refresh_token", "urn:ietf:params:oauth:grant-type:device_code"],
};

/**
 * Starts an authorization server that rotates refresh tokens, and ends a login when it sees one twice. `/me` is its API.
 * `hooks.before` and `hooks.after` run around each request to the token endpoint, and `hooks.any` before every request.
 * One that gives `false` has answered by itself.
 */
export async function loginServer() {
  const url = await serve((request, response) => answer(request, response));
  const provider = new Provider(url, {
    clients: [
      { ...client, client_id: "public", token_endpoint_auth_method: "none" },
      { ...client, client_id: "secret", client_secret: CLIENT_SECRET },
    ],
    features: { deviceFlow: { enabled: true }, revocation: { enabled: true } },
    rotateRefreshToken: true,
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
  });

  const accessTokens = [];
  const state = { url, hooks: {}, grants: [], revocations: [], secrets: [], requests: 0 };
  provider.use(async (context, next) => {
    state.requests++;
    if ((await state.hooks.any?.(context)) === false) return;
    const isToken = context.path === "/token";
    if (isToken && (await state.hooks.before?.(context)) === false) return;
    await next();
    if (context.path === "/device/auth") context.body.interval = 0.05;
    state.secrets.push(...["refresh_token", "device_code"].flatMap((name) => context.body?.[name] ?? []));
    if (context.body?.access_token) accessTokens.push(context.body.access_token);
    if (context.path === "/token/revocation") state.revocations.push(context.oidc.params.token_type_hint);
    if (!isToken) return;
    state.grants.push(context.oidc.params.grant_type);
    await state.hooks.after?.(context);
  });
  const answer = provider.callback();
  return Object.assign(state, {
    refreshes: () => state.grants.filter((grant) => grant === "refresh_token").length,
    /** Ends the access tokens ahead of their time, and leaves the refresh tokens good. */
    async endAccessTokens() {
      for (const token of accessTokens) await (await provider.AccessToken.find(token))?.destroy();
    },
  });
}

/** Plays a user at a page: follows redirects, and sends each form until there is none. */
export async function approve(page, { user = "ada", code, refuses = false } = {}) {
  const cookies = new Map();
  for (let url = page, body; ; ) {
    const headers = { cookie: [...cookies.values()].join("; ") };
    const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    const text = await response.text();
    const abort = refuses && /href="([^"]*\/abort)"/.exec(text)?.[1];
    const link = response.headers.get("location") ?? abort;
    const action = /<form[^>]*action="([^"]*)"/.exec(text)?.[1];
    if (!link && (!action || text.includes('class="red"'))) return text;
    const hidden = [...text.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map((match) => match.slice(1));
    const fields = { login: user, password: "any", user_code: code, ...Object.fromEntries(hidden) };
    [url, body] = link ? [new URL(link, url)] : [new URL(action, url), new URLSearchParams(fields)];
  }
}
