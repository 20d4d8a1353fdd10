import type { Page } from "playwright-core";

/** Opens the settings, clicks each of the labels, and closes them. */
export async function choose(page: Page, ...labels: string[]): Promise<void> {
  await page.getByRole("link", { name: "Settings" }).first().click();
  for (const label of labels) await page.getByRole("dialog").getByLabel(label, { exact: true }).click();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.waitForFunction(() => !history.state?.overlay);
}
