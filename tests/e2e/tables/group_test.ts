import { assertEquals } from "@std/assert";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { assertFits } from "../../support/layout.ts";
import { clickMove, look, PHONE, playQuickly } from "./support.ts";

browserTest(
  "a member invites two others, one says yes, a move waits for the network, and the group counts the win",
  async ({ page: ana, newPlayer }) => {
    const [ben, cy] = [await newPlayer(), await newPlayer()];
    const { id } = await (await ana.request.post("/api/groups", { data: { title: "Home", name: "Ana" } }))
      .json();
    for (const [page, name] of [[ben, "Ben"], [cy, "Cy"]] as const) {
      await page.request.post(`/api/groups/${id}/join`, { data: { name } });
    }
    await ana.goto(`/groups/${id}`);
    await ana.getByRole("link", { name: "Invite to a game" }).click();
    for (const label of ["Ben", "Cy", "Brisk"]) await ana.getByLabel(label).check();
    await assertAccessible(ana);
    await assertFits(ana);
    await ana.getByRole("button", { name: "Invite to Azool" }).click();
    await ana.getByText("It starts when everyone has said yes.").waitFor();
    await assertAccessible(ana);

    for (const [page, answer] of [[cy, "No, thanks"], [ben, "Yes, let’s play"]] as const) {
      await page.goto("/today");
      await page.getByRole("link", { name: "Ana invites you to play Azool" }).click();
      await ana.waitForSelector('[data-present="true"]');
      await assertFits(page);
      await page.getByRole("button", { name: answer }).click();
      await ana.getByText("Cy said no this time").waitFor();
      await ana.waitForSelector('[data-present="true"]', { state: page === cy ? "detached" : "visible" });
    }
    await ana.getByText("· invited").waitFor({ state: "detached" });
    await ana.getByText("Add a bot to seat").click();
    await ana.getByRole("button", { name: "Bot 1", exact: true }).click();
    await ana.locator("[data-clock]").getByText(/^(1:00|0:\d\d)$/).waitFor();

    const table = await playQuickly([ana, ben], ({ turn, record }) => turn === 1 && moveCount(record) > 2);
    await ben.waitForSelector(`[data-can-move][data-moves="${moveCount(table.record)}"]`);
    await ben.route("**/moves", (route) => route.abort());
    await clickMove(ben, table);
    await ben.locator(".az-status").getByText("Your move will be sent").waitFor();
    await ben.goto("about:blank");
    await ben.unroute("**/moves");
    assertEquals((await look(ana)).game, table.game);
    await ben.goto("/help");
    await ana.locator(".az-headline").getByText("Your turn").waitFor();
    await ana.waitForSelector(`[data-moves="${moveCount(table.record) + 2}"]`);

    await ben.goto(ana.url());
    await ben.waitForSelector("[data-azool][data-ready]");
    ben.once("dialog", (dialog) => dialog.accept());
    await ben.getByRole("button", { name: "Leave" }).click();
    await ana.locator(".az-status").getByText("Ben has left the game").waitFor();
    await ana.goto(`/groups/${id}`);
    assertEquals((await ana.innerText("[data-rivalry]")).replace(/\s+/g, " "), "You 1 – 0 Ben");
    await assertAccessible(ana);
  },
  PHONE,
);
