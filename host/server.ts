/** `$fresh/server.ts`: runs a Fresh 1.7 manifest, with the same order of steps as upstream. */
import { type Bundles, BUNDLES_FILE, registerIslands } from "./islands.ts";
import { renderPage } from "./render.ts";
import { routeTable } from "./routes.ts";
import { staticFiles } from "./static.ts";
import type { FreshConfig, FreshContext, Handler, Handlers, Manifest, RouteModule } from "./types.ts";
import type { ServeHandlerInfo } from "./types.ts";

export type { FreshContext, Handlers, Manifest, PageProps, RouteConfig } from "./types.ts";

const LOCAL_CALLER: ServeHandlerInfo = {
  remoteAddr: { transport: "tcp", hostname: "localhost", port: 1234 },
};

const renderOnly: Handler = (_request, ctx) => ctx.render();
const tooEarly = (): Promise<Response> => Promise.resolve(new Response(null, { status: 500 }));

async function withoutBody(pending: Response | Promise<Response>): Promise<Response> {
  const response = await pending;
  await response.body?.cancel();
  return new Response(null, response);
}

function callHandler(module: RouteModule, request: Request, ctx: FreshContext): Response | Promise<Response> {
  const methods: Handlers = { ...module.handler };
  if (module.default) methods.GET ??= renderOnly;
  if (methods.GET) methods.HEAD ??= () => withoutBody(methods.GET!(request, ctx));
  if (Object.hasOwn(methods, request.method)) return methods[request.method as keyof Handlers]!(request, ctx);
  // Upstream lists the methods under Accept, not Allow.
  return new Response(null, { status: 405, headers: { accept: Object.keys(methods).join(", ") } });
}

async function readBundles(base: string): Promise<Bundles> {
  try {
    return JSON.parse(await Deno.readTextFile(new URL(BUNDLES_FILE, base)));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return {};
    throw error;
  }
}

export function defineConfig(config: FreshConfig): FreshConfig {
  return config;
}

export async function createHandler(
  manifest: Manifest,
  _config: FreshConfig = {},
): Promise<(request: Request, info?: ServeHandlerInfo) => Promise<Response>> {
  registerIslands(manifest);
  const table = routeTable(manifest);
  const files = staticFiles(new URL("static/", manifest.baseUrl));
  const site = { app: table.app, bundles: await readBundles(manifest.baseUrl) };

  /** `ctx.render` for a module. It rejects rather than throws, as upstream's does. */
  function renderer(module: RouteModule, ctx: FreshContext, status: number): FreshContext["render"] {
    return (data, options) =>
      new Promise((resolve) => {
        ctx.data = data;
        resolve(renderPage(module, ctx, options?.status ?? status, site));
      });
  }

  return async (request, { remoteAddr } = LOCAL_CALLER) => {
    const url = new URL(request.url);
    if (url.pathname.includes("//")) url.pathname = url.pathname.replace(/\/+/g, "/");
    const path = url.pathname;
    if (path !== "/" && path.endsWith("/")) {
      return new Response(null, { status: 307, headers: { location: path.slice(0, -1) + url.search } });
    }

    const file = files.get(path);
    const match = file ? undefined : table.match(path);
    const ctx: FreshContext = {
      url,
      remoteAddr,
      route: file ? path : match?.route.pattern ?? "",
      destination: file ? "static" : match ? "route" : "notFound",
      params: match?.params ?? {},
      state: {},
      data: undefined,
      render: tooEarly,
      async next(): Promise<Response> {
        if (file) return await callHandler({ handler: { GET: file } }, request, ctx);
        if (!match) return await renderer(table.notFound, ctx, 404)();
        ctx.render = renderer(match.route.module, ctx, 200);
        return await callHandler(match.route.module, request, ctx);
      },
    };

    try {
      return await table.middleware(request, ctx);
    } catch (error) {
      console.error(error);
      return renderer(table.error, ctx, 500)();
    }
  };
}
