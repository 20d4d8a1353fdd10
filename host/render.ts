/** Renders a route's component, inside `_app`, to a whole document. */
import { type Attributes, createContext, Fragment, h, options as hooks, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { renderToString } from "preact-render-to-string";
import "./attributes.ts";
import { type Bundles, islandTags } from "./islands.ts";
import { type ContentSecurityPolicy, type Page, PageContext } from "./page.ts";
import type { FreshContext, RouteModule } from "./types.ts";

const Nonce = createContext("");

/** As upstream, the policy trusts every script element that a component writes. */
function TrustedScript(props: object): VNode {
  // A page that is drawn outside the host, as an error's is, brings its own.
  const ofPage = useContext(Nonce), nonce = ofPage || (props as { nonce?: string }).nonce;
  // Made as a fragment, so that the hook below lets it be.
  const script = h(Fragment, { ...props, nonce } as Attributes) as VNode;
  script.type = "script";
  return script;
}

const nextHook = hooks.vnode;
hooks.vnode = (vnode) => {
  if (vnode.type === "script") vnode.type = TrustedScript;
  nextHook?.(vnode);
};

function policyHeader({ directives }: ContentSecurityPolicy, nonce: string): string {
  directives.scriptSrc = [...directives.scriptSrc ?? [], `'nonce-${nonce}'`];
  return Object.entries(directives)
    .map(([name, sources]) => `${name.replace(/[A-Z]/g, "-$&").toLowerCase()} ${sources.join(" ")}`)
    .join("; ");
}

export function renderPage(
  route: RouteModule,
  ctx: FreshContext,
  status: number,
  site: { app: RouteModule; bundles: Bundles },
): Response {
  const Route = route.default;
  if (!Route) throw new Error(`The route ${ctx.route} has no component to render.`);
  const page: Page = { head: [], islands: [] };
  if (route.config?.csp) page.csp = { directives: { defaultSrc: ["'none'"], styleSrc: ["'unsafe-inline'"] } };

  const nonce = crypto.randomUUID().replaceAll("-", "");
  const { url, params, data, state, destination, remoteAddr } = ctx;
  const props = { url, params, data, state, destination, remoteAddr, route: ctx.route };
  const root = h(site.app.default!, { ...props, Component: () => h(Route, props) });
  const html = renderToString(
    h(Nonce.Provider, { value: nonce }, h(PageContext.Provider, { value: page }, root)),
  );

  // Text is escaped by now, so these can only be the document's own tags.
  const headEnd = html.indexOf("</head>");
  const bodyEnd = html.lastIndexOf("</body>");
  if (headEnd < 0 || bodyEnd < 0) throw new Error("_app must render an <html> with a <head> and a <body>.");
  const tags = islandTags(page.islands, site.bundles, nonce);
  // The scripts are named first, so that they load while the rest of the page is on its way.
  const head = html.slice(0, headEnd).replace("<head>", (tag) => tag + tags.head) +
    renderToString(h(Nonce.Provider, { value: nonce }, page.head));
  const body = html.slice(headEnd, bodyEnd) + tags.body + html.slice(bodyEnd);

  const response = new Response(`<!DOCTYPE html>${head}${body}`, { status });
  response.headers.set("content-type", "text/html; charset=utf-8");
  if (page.csp) response.headers.set("content-security-policy", policyHeader(page.csp, nonce));
  return response;
}
