import { assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { assertAccessible, browserTest } from "../../support/browser.ts";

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
