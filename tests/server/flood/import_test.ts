import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { openApp } from "../../support/app.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";

function upload(bytes: BlobPart, text = ""): RequestInit {
  const body = new FormData();
  body.set("text", text);
  body.set("file", new File([bytes], "board.csv"));
  return { method: "POST", body };
}

Deno.test("a pasted or uploaded board redirects to its path, and nothing is stored", async () => {
  using app = await openApp();
  const me = app.client();
  const pasted = await me.submit("/import", { text: "3x2:012301,5" });
  assertEquals([pasted.status, pasted.headers.get("location")], [303, "/board/3x2-4-tl-p5/012301"]);
  const text = "Größe;;\r\n0;1;2\r\n3;0;1\r\n";
  for (const bytes of [Buffer.from(`\ufeff${text}`, "utf16le"), Buffer.from(text, "latin1")]) {
    const res = await me.fetch("/import", upload(bytes, "an earlier try"));
    assertEquals(res.headers.get("location"), "/board/3x2-4-tl/012301");
  }
  assertEquals(await app.dump(), []);
});

Deno.test("a refusal names the cause and keeps the text, as text", async () => {
  using app = await openApp();
  const me = app.client();
  const refusals: [Promise<Response>, number, RegExp][] = [
    [
      me.submit("/import", { text: "</textarea><b>\n012\n01\n012" }),
      422,
      /Row 2 \(line 3\).*>&lt;\/textarea/s,
    ],
    [me.submit("/import"), 422, /The box is empty/],
    [me.submit("/import", { text: "12x12c6m5#1" }), 422, /Game (>|&gt;) Specific.*>12x12c6m5#1</s],
    [me.submit("/import", { text: "/daily/2999-01-01" }), 422, /not out yet/],
    [me.submit("/import", { text: "01".repeat(60_000) }), 422, /at most 100,000 characters.*>(01){60000}</s],
    [me.fetch("/import", upload("0,1\n0,1,2\n0,1")), 422, /board.csv: Row 2 has 3 cells.*>0,1\n0,1,2\n0,1</s],
    [me.fetch("/import", upload("PK\x03\x04", "mine")), 422, /Save the board as CSV.*>mine</s],
    [me.fetch("/import", upload(new Uint8Array(2 ** 20))), 413, /the limit is 1024 KB.*<textarea/s],
  ];
  for (const [answer, status, pattern] of refusals) {
    const res = await answer;
    assertMatch(await res.text(), pattern);
    assertEquals(res.status, status);
  }
});

browserTest("importing works without JavaScript", async ({ page, newPlayer }) => {
  const play = page.getByRole("button", { name: "Play this board" });
  await page.goto("/import");
  await page.getByLabel("Paste a board").fill("\nRGB\nGB\nBRG");
  await play.click();
  assertStringIncludes(await page.getByRole("alert").innerText(), "Row 2 (line 3) has 2 cells");
  assertEquals(await page.getByLabel("Paste a board").inputValue(), "\nRGB\nGB\nBRG");

  await page.getByLabel("Or choose").setInputFiles({
    name: "a.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("0,1\n1,2"),
  });
  await play.click();
  await page.waitForURL("/board/2x2-3-tl/0112");

  await page.goto("/import");
  await page.getByRole("link", { name: "Try ColorFill" }).click();
  await page.waitForURL("/board/3x3-4-c/012301230");

  const checked = await newPlayer({ javaScriptEnabled: true, colorScheme: "dark" });
  await checked.goto("/import");
  await checked.getByRole("button", { name: "Play this board" }).click();
  await checked.getByRole("alert").waitFor();
  await assertAccessible(checked);
  assertEquals(await checked.evaluate("document.documentElement.scrollWidth"), 360);
}, { javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
