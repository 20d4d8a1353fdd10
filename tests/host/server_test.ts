import { Head, useCSP } from "$fresh/runtime.ts";
import {
  createHandler,
  type FreshContext,
  type Handlers,
  type Manifest,
  type PageProps,
} from "$fresh/server.ts";
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertRejects,
  assertStringIncludes,
} from "@std/assert";
import { Fragment, h } from "preact";
import { SPECIAL_ROUTES } from "./app/special.ts";
import { captureLog } from "../server/support.ts";

type Fetch = (path: string, init?: RequestInit) => Promise<Response>;

async function serve(files: Manifest["routes"], islands: Manifest["islands"] = {}): Promise<Fetch> {
  const routes = Object.fromEntries(
    Object.entries(files).map(([name, module]) => [`./routes/${name}`, module]),
  );
  const handle = await createHandler({
    routes: { ...SPECIAL_ROUTES, ...routes },
    islands,
    baseUrl: import.meta.resolve("./app/main.ts"),
  });
  return (path, init) => handle(new Request(`http://localhost${path}`, init));
}

const echo: { handler: Handlers } = {
  handler: { GET: (_request, ctx) => Response.json([ctx.route, ctx.params]) },
};
const showData = (props: PageProps) => h("p", null, String(props.data));

Deno.test("plain names win over parameters, and parameters over rests", async () => {
  const get = await serve({
    "[...all].ts": echo,
    "a/[...rest].ts": echo,
    "a/[id].ts": echo,
    "a/[id]/index.ts": { ...echo, config: { routeOverride: "/picture/:name(.+).png" } },
    "a/new.ts": echo,
    "b.ts": { ...echo, config: { routeOverride: "/b{/:page}?" } },
    "c.ts": { ...echo, config: { routeOverride: "/:kind(c|dd)/:id" } },
    "index.ts": echo,
  });
  const cases: [string, string, Record<string, string>][] = [
    ["/", "/", {}],
    ["/a/new", "/a/new", {}],
    ["//a///new", "/a/new", {}],
    ["/a/%41%2F%zz", "/a/:id", { id: "%41%2F%zz" }],
    ["/a/1/2", "/a/:rest*", { rest: "1/2" }],
    ["/a", "/a/:rest*", { rest: "" }],
    ["/b", "/b{/:page}?", { page: "" }],
    ["/b/2", "/b{/:page}?", { page: "2" }],
    ["/dd/2", "/:kind(c|dd)/:id", { kind: "dd", id: "2" }],
    ["/cd/2", "/:all*", { all: "cd/2" }],
    ["/picture/x/y.png", "/picture/:name(.+).png", { name: "x/y" }],
    ["/ab", "/:all*", { all: "ab" }],
  ];
  for (const [path, route, params] of cases) {
    assertEquals(await (await get(path)).json(), [route, params], path);
  }
});

Deno.test("a trailing slash redirects within the site and keeps the query", async () => {
  const get = await serve({});
  for (const [path, location] of [["/a/?x=1", "/a?x=1"], ["//other.test//", "/other.test"]]) {
    const response = await get(path);
    assertEquals([response.status, response.headers.get("location")], [307, location]);
  }
});

Deno.test("the middleware runs for routes, files and misses", async () => {
  async function handler(_request: Request, ctx: FreshContext): Promise<Response> {
    const response = await ctx.next();
    response.headers.set("destination", ctx.destination);
    return response;
  }
  const get = await serve({ "_middleware.ts": { handler }, "a/index.ts": echo });
  for (const [path, destination] of [["/a", "route"], ["/hello.txt", "static"], ["/a/x", "notFound"]]) {
    assertEquals((await get(path)).headers.get("destination"), destination);
  }
});

Deno.test("a file that only Fresh itself could run is refused at the start", async () => {
  for (const file of ["_layout.tsx", "a/_middleware.ts", "(group)/a.ts", "[[page]].ts"]) {
    await assertRejects(() => serve({ [file]: echo }), Error, "the host supports no");
  }
});

Deno.test("HEAD is GET without the body, and another method is a 405", async () => {
  const get = await serve({ "index.tsx": { default: showData, handler: { POST: echo.handler.GET } } });
  const head = await get("/", { method: "HEAD" });
  assertEquals([head.status, head.headers.get("content-type"), head.body], [
    200,
    "text/html; charset=utf-8",
    null,
  ]);
  assertEquals((await get("/", { method: "POST" })).status, 200);
  for (const method of ["PUT", "constructor"]) assertEquals((await get("/", { method })).status, 405);
});

Deno.test("render, a miss and a throw each reach their page", async () => {
  using _log = captureLog();
  const handler: Handlers = {
    GET(_request, ctx) {
      if (ctx.params.what === "throw") throw "a failure on purpose";
      return ctx.render("<refused>", { status: 422 });
    },
  };
  const get = await serve({ "[what].tsx": { default: showData, handler } });
  const cases = [["/x", 422, "&lt;refused>"], ["/x/y", 404, "Not found"], [
    "/throw",
    500,
    "A fault",
  ]] as const;
  for (const [path, status, text] of cases) {
    const response = await get(path);
    assertEquals(response.status, status);
    assertStringIncludes(await response.text(), text);
  }
});

Deno.test("Head moves tags to the head, and scripts carry the policy's nonce", async () => {
  function Page() {
    useCSP((csp) => csp.directives.frameAncestors = ["'none'"]);
    const tags = (text: string) => h(Head, { children: [h("title", null, text), h("meta", { id: text })] });
    return h(Fragment, null, tags("$& </head>"), h("script", { src: "/x.js" }));
  }
  const get = await serve({
    "index.tsx": { default: Page, config: { csp: true } },
    "open.tsx": { default: Page },
  });
  const response = await get("/");
  const policy = response.headers.get("content-security-policy")!;
  const nonce = policy.match(/script-src 'self' 'nonce-(\w{32})'/)![1];
  assertMatch(policy, /^default-src 'none';.* frame-ancestors 'none'/);
  assertEquals(
    await response.text(),
    '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>$&amp; &lt;/head></title>' +
      `<meta id="$&amp; &lt;/head>"/></head><body><script src="/x.js" nonce="${nonce}"></script></body></html>`,
  );
  assertNotEquals((await get("/")).headers.get("content-security-policy"), policy);
  assert(!(await get("/open")).headers.has("content-security-policy"));
});

Deno.test("an island's props must be plain JSON", async () => {
  const Island = (_props: { game: unknown }) => h("p", null);
  const get = await serve({
    "index.tsx": { default: () => h(Island, { game: { cells: new Uint8Array(2) } }) },
  }, { "./islands/Island.tsx": { default: Island } });
  using log = captureLog();
  assertEquals((await get("/")).status, 500);
  assertStringIncludes(log.lines.join(), "props.game.cells is not plain JSON");
});

Deno.test("static files are revalidated by ETag, and nothing outside static/ is served", async () => {
  const get = await serve({});
  const response = await get("/hello.txt");
  assertEquals([await response.text(), response.headers.get("content-type")], [
    "hello\n",
    "text/plain; charset=UTF-8",
  ]);
  const headers = { "if-none-match": response.headers.get("etag")! };
  assertEquals((await get("/hello.txt", { headers })).status, 304);
  assertEquals((await get("/..%2Fmain.ts")).status, 404);
});
