import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../engine/errors.ts";
import { parseNextPath } from "../../../server/http/next-path.ts";
import { openApp } from "../../support/app.ts";
import { invite } from "../support.ts";

Deno.test("`next` is a path within the site, however it is written", () => {
  for (const path of ["/", "/azool/tables/abc", "/stats?page=2#history"]) {
    assertEquals(parseNextPath(path), path);
  }
  assertEquals([parseNextPath(null), parseNextPath(""), parseNextPath("/é b")], [
    undefined,
    undefined,
    "/%C3%A9%20b",
  ]);
  const outside = [
    "https://a.test/",
    "//a.test",
    "/\\a.test",
    "/\t/a.test",
    "/.//a.test",
    "/x/..//a.test",
    "javascript:1",
  ];
  for (const text of [...outside, "stats", "//", `/${"a".repeat(300)}`]) {
    assertThrows(() => parseNextPath(text), InputError, "path on this site");
  }
});

Deno.test("a device link goes on to `next`, and one that leaves the site pairs nothing", async () => {
  using app = await openApp();
  const host = app.client(), guest = app.client(), { path, code } = await invite(host);
  const answers = [
    await host.submit("/link", { action: "create", next: "//a.test" }),
    await guest.submit(`${path}?next=//a.test`, { code }),
    await app.client().submit(`${path}?next=/help`, { code }),
  ];
  assertEquals(answers.map(({ status, headers }) => [status, headers.get("location")]), [[422, null], [
    422,
    null,
  ], [303, "/help"]]);
});
