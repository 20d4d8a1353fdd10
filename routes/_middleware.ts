/** What every request goes through: checks on the way in, and headers, the cookie and gzip on the way out. */
import type { FreshContext } from "$fresh/server.ts";
import { quote } from "../engine/errors.ts";
import { tidyPath } from "../engine/flood/path.ts";
import { PAYERS } from "../server/http/body.ts";
import { compress } from "../server/http/compress.ts";
import { isApi } from "../server/http/failures.ts";
import { HttpError, redirect } from "../server/http/responses.ts";
import { services } from "../server/process/services.ts";
import { type RequestState, stateOf } from "../server/http/state.ts";
import { inLanguage } from "../server/site/language.ts";
import { failureResponse } from "./(_shared)/failure-response.tsx";

function checkOrigin(req: Request, own: string): void {
  const origin = req.headers.get("origin");
  // Behind a proxy that is not trusted, our own https pages arrive over http.
  if (origin === null || origin === own || origin === own.replace("http:", "https:")) return;
  throw new HttpError(403, "foreign_origin", `A request from another origin, ${quote(origin)}, is refused.`, {
    reason: "foreignOrigin",
    origin: quote(origin),
  });
}

/** Where a link that a chat app has mangled should go, or undefined if it is fine. */
function tidyLink(url: URL): string | undefined {
  if (/^[a-z0-9/-]*$/.test(url.pathname) || isApi(url) || url.pathname.startsWith("/assets/")) return;
  const tidy = new URL(url);
  tidy.pathname = tidyPath(url.pathname);
  // Two slashes in front would name another site.
  return tidy.pathname === url.pathname ? undefined : tidy.pathname.replace(/^\/+/, "/") + url.search;
}

async function admit(req: Request, ctx: FreshContext<RequestState>): Promise<Response> {
  const { origin, share } = ctx.state;
  if (req.method === "GET" || req.method === "HEAD") {
    const tidy = tidyLink(ctx.url);
    return tidy ? redirect(tidy, 308) : await share.admit("read", () => route(req, ctx));
  }
  checkOrigin(req, origin);
  PAYERS.set(req, share);
  const res = await share.admit("write", () => route(req, ctx));
  if (res.status < 400) await ctx.state.caller.noteUse();
  return res;
}

async function route(req: Request, ctx: FreshContext<RequestState>): Promise<Response> {
  if (ctx.destination === "notFound" && isApi(ctx.url)) {
    throw new HttpError(404, "not_found", `The API has no ${quote(ctx.url.pathname)}.`);
  }
  const res = await ctx.next();
  if (res.status !== 405) return res;
  // Fresh's own refusal has no body, and lists the methods under the wrong header.
  const allowed = res.headers.get("accept") ?? "GET";
  const error = new HttpError(405, "bad_method", `This address takes ${allowed}, not ${quote(req.method)}.`, {
    reason: "notAPage",
  });
  const refusal = failureResponse(req, ctx, error);
  refusal.headers.set("allow", allowed);
  return refusal;
}

function secure(res: Response): Response {
  try {
    res.headers.set("x-content-type-options", "nosniff");
  } catch {
    // The headers of `Response.redirect` are read-only.
    return secure(new Response(res.body, res));
  }
  // With no-referrer, forms would send `Origin: null`.
  res.headers.set("referrer-policy", "same-origin");
  return res;
}

/** Back shows the answer to a form from the browser's cache. With `no-store`, it would ask to send the form again. */
function defaultCaching(req: Request, url: URL): string {
  return req.method === "POST" && !isApi(url) ? "private, no-cache" : "private, no-store";
}

async function answer(req: Request, ctx: FreshContext<RequestState>): Promise<Response> {
  const { state } = ctx;
  let res: Response;
  try {
    res = secure(await admit(req, ctx));
  } catch (error) {
    res = secure(failureResponse(req, ctx, error));
  }
  await state.alerts.finish();
  const caching = res.headers.get("cache-control");
  if (caching === null) res.headers.set("cache-control", defaultCaching(req, ctx.url));
  if (!caching?.includes("public")) {
    // Only a visit renews the cookie. A background request that did could put back a token just replaced.
    const visit = !isApi(ctx.url) && (req.headers.get("sec-fetch-mode") ?? "navigate") === "navigate";
    state.caller.keepToken(visit);
    state.cookies.send(res.headers, state.origin);
  }
  if (/^(text\/html|application\/json)/.test(res.headers.get("content-type") ?? "")) {
    res.headers.set("content-language", state.language);
    // Back must find a form's answer in the browser's cache, although the cookies have changed since.
    if (req.method !== "POST") res.headers.append("vary", "Accept-Language, Cookie");
  }
  return compress(req, res);
}

export async function handler(req: Request, ctx: FreshContext<RequestState>): Promise<Response> {
  if (ctx.destination === "static" || ctx.destination === "internal") return secure(await ctx.next());
  ctx.state = stateOf(services(), req, ctx.url, ctx.remoteAddr?.hostname);
  return await inLanguage(ctx.state.language, () => answer(req, ctx));
}
