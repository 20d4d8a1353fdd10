/** An error as JSON or as a page. A middleware cannot ask Fresh to render, so the page is drawn here. */
import { renderToString } from "preact-render-to-string";
import { Document } from "../../components/site/Document.tsx";
import { ErrorPage, errorTitle } from "../../components/site/ErrorPage.tsx";
import { assetUrl } from "../../server/http/assets.ts";
import { contentPolicy } from "../../server/http/content-policy.ts";
import { isApi, logFailure, refusalOf, sayRefusal } from "../../server/http/failures.ts";

function policyHeader(nonce: string): string {
  const policy = contentPolicy();
  policy.scriptSrc.push(`'nonce-${nonce}'`);
  return Object.entries(policy)
    .map(([name, values]) => `${name.replace(/[A-Z]/g, "-$&").toLowerCase()} ${values.join(" ")}`)
    .join("; ");
}

/** A refusal is the client's fault and is not logged, so that nobody can fill the log from outside. */
export function failureResponse(req: Request, ctx: { url: URL; route: string }, error: unknown): Response {
  const refusal = refusalOf(req, error), { status, code, message, retryAfter } = refusal;
  const text = sayRefusal(refusal);
  if (status >= 500) logFailure(req, ctx, status, error);
  const headers = new Headers(retryAfter ? { "retry-after": String(retryAfter) } : {});
  // An idle connection costs memory too, and one who is past a limit may have thousands.
  if (status === 429) headers.set("connection", "close");
  if (isApi(ctx.url)) return Response.json({ error: { code, message, text } }, { status, headers });
  headers.set("content-type", "text/html; charset=utf-8");
  const nonce = crypto.randomUUID().replaceAll("-", "");
  headers.set("content-security-policy", policyHeader(nonce));
  const page = renderToString(
    <Document
      nonce={nonce}
      stylesheet={{ url: assetUrl("main.css") }}
      title={`${errorTitle(status)} · Color Match`}
    >
      <ErrorPage status={status} message={text} path={ctx.url.pathname} />
    </Document>,
  );
  return new Response(`<!DOCTYPE html>${page}`, { status, headers });
}
