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
  await page.getByLabel("Paste a board").fill("My puzzle\n012\n120\n201");
  await page.getByRole("button", { name: "Preview" }).click();
  assertEquals(await page.getByLabel("Notes").innerText(), 'Left out line 1: "My puzzle".');
  await page.getByLabel("Start", { exact: true }).selectOption("Center");
  await play.click();
  await page.waitForURL("/board/3x3-3-c/012120201?left-out=1");
  await page.getByText("Line 1 of your text was left out.").waitFor();

  await page.goto("/import");
  await page.getByLabel("Paste a board").fill("Bob\nRGB\nGBR\nBRO");
  await play.click();
  assertStringIncludes(await page.getByRole("alert").innerText(), 'Is line 1, "Bob", a row');
  assertEquals(await page.getByRole("group", { name: "Choose a board" }).getByRole("img").count(), 2);
  await page.getByRole("radio", { name: "Just words" }).check();
  await play.click();
  await page.waitForURL("/board/3x3-7-tl/123231316?left-out=1");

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

browserTest("the preview follows the text, and a tap on it moves the start", async ({ page }) => {
  await page.goto("/import", { waitUntil: "networkidle" });
  await page.getByLabel("Or choose").setInputFiles({
    name: "a.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("Two boards\n123\n132\n223\n\n🟥🟩🟦\n🟨🟧🟪\n🟥🟥🟩"),
  });
  await page.getByRole("radio", { name: "Line 6" }).check();
  await page.locator("[data-preview]").click({ position: { x: 140, y: 10 } });
  await page.getByRole("img", { name: "Start: Row 1, column 2" }).waitFor();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Play this board" }).click();
  await page.waitForURL("/board/3x3-8-s1/123467112");
  assertEquals(await page.locator("button[data-color]").count(), 6);
  assertEquals(
    await page.locator("[data-board] [data-symbols]").count(),
    0,
    "Six colors need no symbols",
  );
  await page.getByText("Line 1 of your text was left out.").waitFor();

  await page.goBack();
  await page.getByLabel("Paste a board").fill("012\n01");
  await page.getByRole("status").getByText("Row 2 has 2 cells").waitFor();
}, { viewport: { width: 360, height: 740 } });
