import { assert, assertEquals, assertMatch } from "@std/assert";
import { openApp } from "../../support/app.ts";
import { sendMalformed } from "./malformed.ts";
import { pathOf, ROUTES } from "./routes.ts";
import { invite, report, smallGame } from "../support.ts";

function assertSafePage(path: string, headers: Headers, html: string): void {
  const policy = headers.get("content-security-policy") ?? "";
  assertMatch(policy, /(^|; )default-src 'self'(;|$)/, `${path} has the policy "${policy}"`);
  assertMatch(
    policy,
    /(^|; )script-src 'self'( 'nonce-[\w+/=-]+')*(;|$)/,
    `${path} has the policy "${policy}"`,
  );
  assertEquals(
    html.match(/<(script|link|img|iframe)\b[^>]*\b(src|href)="(https?:)?\/\/(?!localhost\/)/),
    null,
    path,
  );
}

/** A browser that has run the site's scripts, to which the ways into a mode are pages. */
const RETURNING = { headers: { accept: "text/html", cookie: "tz=UTC" } };

Deno.test("every route answers with the security headers, and no player's page can be cached", async () => {
  using app = await openApp();
  const me = app.client();
  await report(me, smallGame(0));
  const paths = [...ROUTES.map((route) => pathOf(route)), "/nowhere", "/level/99", (await invite(me)).path];
  // The first to ask for the server's keys has them made.
  await app.services.alerts.keys();
  const before = await app.dump();
  let pages = 0;
  for (const path of paths) {
    const [mine, theirs] = [await me.fetch(path), await app.client().fetch(path, RETURNING)];
    const { headers, status } = theirs, body = await theirs.text();
    assert(status < 500, `${path} answered ${status}`);
    assertEquals([headers.get("x-content-type-options"), headers.get("referrer-policy")], [
      "nosniff",
      "same-origin",
    ], path);
    const caching = headers.get("cache-control") ?? "";
    if (caching.includes("public")) {
      assertEquals(headers.get("set-cookie"), null, path);
      const withoutIds = (text: string): string => text.replace(/[0-9a-f-]{32,}|nonce="[^"]*"/g, "");
      assert(withoutIds(await mine.text()) === withoutIds(body), `${path} is public, but differs by player`);
    } else {
      assertMatch(caching, /private|no-store/, `${path} is cached as "${caching}"`);
      assertMatch(headers.get("set-cookie") ?? "", /player=/, `${path} sets no player`);
    }
    if (!headers.get("content-type")?.startsWith("text/html")) continue;
    assertSafePage(path, headers, body);
    pages++;
  }
  assert(pages >= ROUTES.filter(({ isPage }) => isPage).length);
  assertEquals(await app.dump(), before, "A GET wrote to KV");
});

Deno.test("every page asks for the content security policy, even one that no GET above reaches", () => {
  assertEquals(ROUTES.filter(({ isPage, config }) => isPage && !config?.csp), []);
});

Deno.test("malformed requests to every route get no 5xx, and nothing is stored", async () => {
  using app = await openApp();
  await app.services.alerts.keys();
  const before = await app.dump();
  assertEquals((await sendMalformed(app.client(), 1500)).faults, []);
  assertEquals(await app.dump(), before);
});
