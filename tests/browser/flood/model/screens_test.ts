/**
 * Random days in the life of a player with two browsers of two tabs each. Whatever they do, every screen must agree
 * with a plain model of their record. `MODEL_RUNS=300` tries more seeds.
 */
import { assert, assertEquals } from "@std/assert";
import { waitingLetters } from "../../../../browser/record/outbox.ts";
import { clearStoredData } from "../../../../browser/site/storage.ts";
import { dateIn, HOUR_MS, MINUTE_MS, minutesToMidnight } from "../../../../engine/flood/daily.ts";
import { seededRandom } from "../../../../engine/random.ts";
import { findDayPuzzle } from "../../../../engine/today/find-puzzle.ts";
import { found, pageOf } from "../../../server/groups/support.ts";
import { unanswered } from "../../../server/player/support.ts";
import { download, link, restore, travelTo } from "../../../server/support.ts";
import { openApp, type TestApp } from "../../../support/app.ts";
import { play } from "../support.ts";
import { Browser, NETWORKS } from "./browser.ts";
import { bestLine, type Game, ModelRecord } from "./record.ts";
import { checkBoard, checkPages } from "./screens.ts";

const RUNS = Number(Deno.env.get("MODEL_RUNS") ?? 4), STEPS = 40;
const ZONES = ["Pacific/Auckland", "America/Los_Angeles", "Asia/Kolkata", "UTC"];
/** A Monday in each of them, whose puzzle is quickly found. */
const START = "2026-03-02T09:00Z";
const BOARDS = ["/level/4/otter", "/level/5/a", "/puzzle/1/a"];

async function run(app: TestApp, seed: number, log: string[]): Promise<void> {
  using stack = new DisposableStack();
  stack.use(travelTo(START));
  const random = seededRandom(`screens-${seed}`), zone = ZONES[seed % ZONES.length];
  const any = <T>(items: readonly T[]): T => items[random(items.length)];
  const browsers = [0, 1].map(() => new Browser(app.client(), zone, stack)), [phone, laptop] = browsers;
  const group = await found(app.client(), "Friend", null);
  let file = { games: [] as unknown[], model: [] as Game[] }, nights = 0;

  function anyBoard(): string {
    const today = dateIn(zone, Date.now());
    return any([`/daily/${today}`, `/daily/${today}`, any([...BOARDS, findDayPuzzle(today)])]);
  }

  /** Both browsers may take the group's invitation again, under the same name if they are one player. */
  function join(browser: Browser): Promise<unknown> {
    return browser.client.json(`${group}/join`, { name: browser.record === phone.record ? "Ada" : "Bo" });
  }

  const steps: Record<string, (browser: Browser, tab: number) => unknown> = {
    open: (browser, tab) => browser.open(tab, anyBoard()),
    reload: (browser, tab) => browser.open(tab, browser.tabs[tab].session.link.path),
    begin: (browser, tab) => browser.inTab(tab, (session) => session.pick(random(3))),
    help: (browser, tab) => browser.inTab(tab, (session) => session.game.takeHelp()),
    network: (browser) => browser.network = any([...NETWORKS, "working"]),

    // The wasted moves make it another game, and may lose it.
    finish: (browser, tab) =>
      browser.inTab(tab, (session) => {
        const line = bestLine(session.link.path);
        session.restart();
        play(session, line[0].repeat(any([0, 0, 1, 5])) + line);
      }),

    midnight() {
      if (nights++ > 2) return;
      const after = any([MINUTE_MS, 8 * HOUR_MS]);
      stack.use(travelTo(Date.now() + minutesToMidnight(zone, Date.now()) * MINUTE_MS + after));
    },

    async pair(host) {
      const guest = host === phone ? laptop : phone;
      if (guest.record === host.record) return;
      await link(host.client, guest.client);
      host.record.merge(guest.record);
      guest.record = host.record;
    },

    async download({ client, record }) {
      file = { games: await download(client), model: record.games };
    },

    async restore({ client, record }) {
      const { added } = await restore(client, file.games), before = record.games.length;
      record.restore(file.model);
      assertEquals(added, record.games.length - before, "the games restored");
    },

    async delete(browser, tab) {
      const { client, record } = browser;
      await browser.inTab(tab, clearStoredData);
      if (random(2)) await unanswered(client).submit("/stats/delete", { confirm: "delete" });
      await client.submit("/stats/delete", { confirm: "delete" });
      const emptied = browsers.filter((other) => other.record === record);
      for (const other of emptied) other.record = new ModelRecord();
      for (const other of emptied) await join(other);
      for (const each of [0, 1]) await browser.open(each, anyBoard());
    },

    async look(browser, tab) {
      if (browser.network !== "working") return;
      await browser.inTab(tab, (session) => checkBoard(browser, session));
      await checkPages(browser, pageOf(group));
    },
  };
  const often = ["open", "reload", "network", "look", "finish", "finish", "finish", "help"];

  for (const browser of browsers) {
    await join(browser);
    for (const tab of [0, 1]) await browser.open(tab, anyBoard());
  }
  for (let step = 0; step < STEPS; step++) {
    const name = any([...Object.keys(steps), ...often]), browser = any(browsers), tab = random(2);
    await steps[name](browser, tab);
    const { link: { path }, played } = browser.tabs[tab].session.game;
    log.push(
      `${name}: ${browser === phone ? "phone" : "laptop"} ${tab}, ${browser.network}, ${path} ${played}`,
    );
  }

  // Once the network is back, nothing is left waiting, and a tab agrees whether or not it is loaded again.
  for (const browser of browsers) {
    browser.network = "working";
    for (const name of ["look", "reload", "look"]) for (const tab of [0, 1]) await steps[name](browser, tab);
    assert(waitingLetters().length === 0);
  }
}

Deno.test("on two devices, past midnight and with answers lost, every screen agrees with the record", async () => {
  for (let seed = 0; seed < RUNS; seed++) {
    using app = await openApp();
    const log: string[] = [];
    await run(app, seed, log).catch((cause) => {
      throw new Error(`Seed ${seed} failed after these steps:\n${log.join("\n")}`, { cause });
    });
  }
});
