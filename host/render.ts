/** Renders a route's component, inside `_app`, to a whole document. */
import { type ComponentChildren, Fragment, h, isValidElement, options as hooks, toChildArray } from "preact";
import { renderToString } from "preact-render-to-string";
import { type Bundles, islandTags } from "./islands.ts";
import { type ContentSecurityPolicy, type Page, PageContext } from "./page.ts";
import type { FreshContext, RenderOptions, RouteModule } from "./types.ts";

const DEFAULT_HEAD =
  '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1.0">';

/** The nonce of the page being rendered. Rendering is synchronous, so there is one at a time. */
let nonce = "";

const nextHook = hooks.vnode;
hooks.vnode = (vnode) => {
  // As upstream, the policy trusts every script element that a component writes.
  if (vnode.type === "script") (vnode.props as { nonce?: string }).nonce ??= nonce;
  nextHook?.(vnode);
};

function renderHead(children: ComponentChildren[]): { title: string; rest: string } {
  let title: ComponentChildren;
  const rest = new Map<unknown, ComponentChildren>();
  for (const child of toChildArray(children)) {
    if (!isValidElement(child)) continue;
    if (child.type === "title") title = child;
    else rest.set(child.key ?? child, child);
  }
  return {
    title: title ? renderToString(h(Fragment, null, title)) : "",
    rest: renderToString(h(Fragment, null, [...rest.values()])),
  };
}

/** "scriptSrc" is sent as "script-src". Kept, since every page asks for the same few. */
const directiveNames: Record<string, string> = {};

function policyHeader({ directives, reportOnly }: ContentSecurityPolicy): [string, string] {
  directives.scriptSrc = [...directives.scriptSrc ?? [], `'nonce-${nonce}'`];
  const policy: string[] = [];
  for (const [key, sources] of Object.entries(directives)) {
    const name = directiveNames[key] ??= key.replace(/[A-Z]/g, "-$&").toLowerCase();
    if (sources) policy.push(`${name} ${sources.join(" ")}`);
  }
  return [reportOnly ? "content-security-policy-report-only" : "content-security-policy", policy.join("; ")];
}

export function renderPage(
  route: RouteModule,
  ctx: FreshContext,
  options: RenderOptions,
  site: { app?: RouteModule; bundles: Bundles },
): Response {
  const Route = route.default;
  if (!Route) throw new Error(`The route ${ctx.route} has no component to render.`);
  const App = route.config?.skipAppWrapper ? undefined : site.app?.default;
  const page: Page = { head: [], islands: [] };
  if (route.config?.csp) {
    page.csp = { directives: { defaultSrc: ["'none'"], styleSrc: ["'unsafe-inline'"] }, reportOnly: false };
  }

  nonce = crypto.randomUUID().replaceAll("-", "");
  const { url, params, data, state, error, destination, remoteAddr } = ctx;
  const props = { url, params, data, state, error, destination, remoteAddr, route: ctx.route };
  const Component = () => h(Route, props);
  const root = App ? h(App, { ...props, Component }) : Component();
  let html = renderToString(h(PageContext.Provider, { value: page }, root));
  if (!html.startsWith("<html")) {
    html = `<html lang="en"><head>${DEFAULT_HEAD}</head><body>${html}</body></html>`;
  }

  const tags = islandTags(page.islands, site.bundles, nonce);
  const { title, rest } = renderHead(page.head);
  // Text is escaped by now, so these can only be the document's own tags.
  const headEnd = html.indexOf("</head>");
  const bodyEnd = html.lastIndexOf("</body>");
  if (headEnd < 0 || bodyEnd < 0) throw new Error("An <html> element needs a <head> and a <body>.");
  let head = html.slice(0, headEnd);
  if (title) head = head.replace(/<title>[^<]*<\/title>/, "") + title;
  const body = html.slice(headEnd, bodyEnd) + tags.body + html.slice(bodyEnd);

  const response = new Response(`<!DOCTYPE html>${head}${rest}${tags.head}${body}`, options);
  response.headers.set("content-type", "text/html; charset=utf-8");
  if (page.csp) response.headers.append(...policyHeader(page.csp));
  return response;
}
