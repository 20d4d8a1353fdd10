import { assertEquals } from "@std/assert";
import { Client } from "../../support/app.ts";
import { look, TABLES } from "../../support/tables.ts";
import { otherBrowsersTest, type Tab } from "../../support/webdriver.ts";
import { OTTER } from "../flood/support.ts";

const READY = "[data-board][data-ready]";

async function play(tab: Tab, moves: string): Promise<void> {
  for (const [index, color] of [...moves].entries()) {
    await tab.click(`[data-color="${color}"]`);
    await tab.until(`document.querySelector("[data-moves]").textContent === "${index + 1}"`);
  }
}

async function moveInAzool(tab: Tab): Promise<void> {
  await tab.click("[data-can-move] .az-supply button");
  await tab.click('[data-target="floor"]');
}

otherBrowsersTest({
  async "a level is won and recorded"(tab) {
    await tab.goto(OTTER.path);
    await tab.waitFor(READY);
    await play(tab, OTTER.win);
    await tab.waitFor('[data-outcome="won"] [data-stars="3"]');
    await tab.until(
      `fetch("/api/progress").then((answer) => answer.json()).then(({ level }) => level === 5)`,
    );
  },

  async "the menu lights the current page's entry"(tab) {
    await tab.goto("/levels");
    const lit = `[...document.querySelectorAll(".site-nav a")]
      .filter((entry) => getComputedStyle(entry).backgroundColor !== "rgba(0, 0, 0, 0)")`;
    assertEquals(await tab.until(`${lit}.map((entry) => entry.textContent).join()`), "Play");
  },

  async "a hint comes from the solver's worker"(tab) {
    await tab.goto("/level/9/heron");
    await tab.waitFor(READY);
    await tab.click("[data-hint]");
    await tab.waitFor("[data-hinted]");
  },

  async "a bot answers a move in Azool"(tab) {
    await tab.goto("/azool/play/human-easy/otter");
    await moveInAzool(tab);
    await tab.until(`/Bot 1 took/.test(document.body.textContent)`);
  },

  async "a move at an online table reaches the other player, and theirs comes back"(tab, server) {
    const friend = new Client(server.url);
    const { id } = await friend.json<{ id: string }>(TABLES, { seats: ["human", "human"], name: "Ana" });
    const path = `${TABLES}/${id}`;
    await tab.until(`fetch("${path}/join", { method: "POST", body: '{"name":"Ben"}' }).then(({ ok }) => ok)`);
    await tab.goto(`/azool/tables/${id}`);
    await tab.waitFor('[data-table][data-connection="live"]');
    const { legal, version } = await look(friend, path);
    if (legal.length > 0) await friend.json(`${path}/moves`, { version, move: legal[0] });
    await moveInAzool(tab);
    await tab.until(`fetch("${path}").then((answer) => answer.json()).then(({ turn }) => turn === 0)`);
    assertEquals((await look(friend, path)).record.rounds[0].moves.at(-1)?.to, "floor");
  },

  async "a new board opens and plays with no server"(tab, server) {
    await tab.goto(OTTER.path);
    await tab.until(
      `caches.match("/offline", { ignoreVary: true }).then((shell) => !!shell && !!navigator.serviceWorker.controller)`,
    );
    await server.kill();
    await tab.goto("/level/9/x");
    await tab.waitFor(READY);
    await play(tab, "12");
  },
});
