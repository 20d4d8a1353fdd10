import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { InputError } from "../../../engine/errors.ts";
import { readSettings } from "../../../server/process/settings.ts";
import { type Client, openApp } from "../../support/app.ts";
import { assertRefused, captureLog, report, smallGame } from "../support.ts";

function postWith(client: Client, headers: HeadersInit): Promise<Response> {
  return client.fetch("/api/results", { method: "POST", headers, body: JSON.stringify(smallGame(0)) });
}

Deno.test("the first response sets the player cookie, visits renew it, and KV never holds it", async () => {
  using app = await openApp();
  const me = app.client();
  const cookie = (await me.fetch("/level/4/otter")).headers.get("set-cookie")!;
  assertMatch(cookie, /^player=[0-9a-f]{32}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/);
  assertEquals((await me.fetch("/stats")).headers.get("set-cookie"), cookie);
  assertEquals((await me.fetch("/api/progress")).headers.get("set-cookie"), null);
  assertEquals(await app.dump(), []);
  await report(me, smallGame(0));
  assert(!JSON.stringify(await app.dump()).includes(me.cookies.get("player")!));
  me.cookies.set("player", "guessable");
  await me.fetch("/api/progress");
  assertMatch(me.cookies.get("player")!, /^[0-9a-f]{32}$/);
});

Deno.test("cookies are Secure whenever the request says that it came by https", async () => {
  using app = await openApp();
  const cases: [Record<string, string>, boolean][] = [
    [{}, false],
    [{ "x-forwarded-proto": "http", forwarded: "host=https.example;proto=http" }, false],
    [{ "x-forwarded-proto": "https" }, true],
    [{ "x-forwarded-proto": "HTTPS, http" }, true],
    [{ forwarded: 'for=192.0.2.1;proto="https"' }, true],
  ];
  for (const [headers, secure] of cases) {
    const cookies = (await app.client().fetch("/daily", { headers })).headers.getSetCookie();
    assertEquals(new Set(cookies.map((cookie) => cookie.includes("; Secure"))), new Set([secure]));
  }
});

Deno.test("a POST from another origin is refused", async () => {
  using app = await openApp();
  for (
    const origin of ["http://example.com", "null", "http://localhost:81", "http://localhost.example.com"]
  ) {
    await assertRefused(postWith(app.client(), { origin }), 403, "foreign_origin", /another origin/);
  }
  const claim = { origin: "https://example.com", "x-forwarded-host": "example.com" };
  assertEquals((await postWith(app.client(), claim)).status, 403);
  assertEquals(await app.dump(), []);
  assertEquals((await postWith(app.client(), { origin: "http://localhost" })).status, 200);
});

Deno.test("behind a trusted proxy, the origin and the address are the forwarded ones", async () => {
  using app = await openApp({ TRUST_PROXY: "true", RATE_LIMIT: "1" });
  const from = (address: string, origin = "https://example.com"): Promise<Response> =>
    postWith(app.client(), {
      origin,
      "x-forwarded-proto": "https",
      "x-forwarded-host": "example.com",
      "x-forwarded-for": address,
    });
  assertMatch((await from("192.0.2.1")).headers.get("set-cookie")!, /; Secure;/);
  assertEquals((await from("192.0.2.2")).status, 200);
  assertEquals((await from("192.0.2.3, 192.0.2.1:5000")).status, 429);
  assertEquals((await from("192.0.2.4", "http://example.com")).status, 403);
});

Deno.test("a link as a chat app passes it on opens the right page, on this site", async () => {
  using app = await openApp();
  const arrival = async (path: string): Promise<string> => {
    for (let hops = 0; hops < 4; hops++) {
      const location = (await app.client().fetch(path)).headers.get("location");
      if (!location) return path;
      assertMatch(location, /^\/(?![/\\])/);
      path = location;
    }
    throw new Error(`${path} redirects in a loop`);
  };
  for (
    const path of [
      "/LEVEL/7/Otter",
      "/level/7/otter/",
      "/level/7/otter.",
      "/level/7/OTTER).",
      "/level/7/otter%20",
    ]
  ) {
    assertEquals(await arrival(`${path}?beat=9&utm_source=X`), "/level/7/otter?beat=9&utm_source=X");
  }
  for (
    const path of [
      "/%5CExample.com",
      "/%09/Example.com",
      "/%2F%2FExample.com",
      "/%C3%89",
      "/%",
      "/%25C3%25A9",
    ]
  ) {
    await arrival(path);
  }
});

Deno.test("pages and JSON are gzipped for a client that accepts it", async () => {
  using app = await openApp();
  for (const path of ["/level/24/otter", "/api/progress", "/api/export", "/level/99"]) {
    const get = (accepted: string): Promise<Response> =>
      app.client().fetch(path, { headers: { "accept-encoding": accepted } });
    const packed = await get("br, gzip;q=0.8");
    assertEquals([packed.headers.get("content-encoding"), packed.headers.get("vary")], [
      "gzip",
      "Accept-Language, Cookie, Accept-Encoding",
    ]);
    const text = await new Response(packed.body!.pipeThrough(new DecompressionStream("gzip"))).text();
    assertEquals(text.length, (await (await get("gzip;q=0")).text()).length);
  }
});

Deno.test("an error is JSON under /api and a page elsewhere, with the text kept as text", async () => {
  using app = await openApp();
  const me = app.client();
  await assertRefused(me.fetch("/api/nothing"), 404, "not_found", /nothing/);
  await assertRefused(me.fetch("/api/results"), 405, "bad_method", /takes POST/);
  assertEquals((await me.fetch("/api/results")).headers.get("allow"), "POST");
  const page = await me.fetch("/level/4/%3Cimg%3Ex");
  assertEquals(page.status, 400);
  assertStringIncludes(await page.text(), "&lt;img");
});

Deno.test("without KV, boards are dealt and drawn, and the rest is a 503 with one log line", async () => {
  using app = await openApp();
  using log = captureLog();
  const me = app.client();
  assertEquals(await me.text("/healthz"), "ok\n");
  app.services.kv.close();
  for (
    const path of ["/level/9/otter", "/play/9x9-5-c/otter", "/daily/2026-01-01", "/api/boards/level/9/a"]
  ) {
    assertEquals((await me.fetch(path)).status, 200, path);
  }
  for (const path of ["/", "/level/9"]) assertEquals((await me.fetch(path)).status, 302, path);
  log.lines.length = 0;
  const secret = "0123456789abcdef".repeat(2);
  const failures = [await postWith(me, {}), await me.fetch("/healthz"), await me.fetch(`/link/${secret}`)];
  for (const res of failures) assertEquals([res.status, res.headers.get("retry-after")], [503, "5"]);
  await assertRefused(failures[0], 503, "store_unavailable", /Try again/);
  assertEquals(log.lines.length, 3);
  assertMatch(log.lines[0], /^\S+ POST \/api\/results 503 StoreUnavailable: .+$/);
  for (const text of [secret, me.cookies.get("player")!]) assert(!log.lines.join().includes(text));
});

Deno.test("settings have defaults, differ on Deno Deploy, and name a wrong value", () => {
  const read = (env: Record<string, string>): ReturnType<typeof readSettings> =>
    readSettings((name) => env[name]);
  const { port, host, kvPath, trustProxy } = read({ PORT: " ", TRUST_PROXY: "False" });
  assertEquals([port, host, trustProxy], [8000, "127.0.0.1", 0]);
  assertNotEquals(kvPath, undefined);
  const deployed = read({ DENO_DEPLOY: "true", DENO_KV_DEFAULT_PATH: "http://127.0.0.1:4512" });
  assertEquals([deployed.host, deployed.kvPath], ["0.0.0.0", undefined]);
  for (const name of ["PORT", "RATE_LIMIT", "TRUST_PROXY"]) {
    assertThrows(() => read({ [name]: "-1" }), InputError, name);
  }
});
