/** The app on a remote KV that fails, through Deno's own client. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { setTimeout as sleep } from "node:timers/promises";
import type { DailyStanding } from "../../../engine/flood/result.ts";
import { MOST_UNANSWERED } from "../../../store/calls.ts";
import { removeGroup } from "../../../store/groups/groups.ts";
import type { MergeProgress } from "../../../store/record/transfer.ts";
import { type Client, openApp } from "../../support/app.ts";
import { withPasskey } from "../../support/authenticator.ts";
import { greedyGame } from "../../support/flood.ts";
import { RemoteKv } from "../../support/remote-kv.ts";
import { found, joined, list, view } from "../groups/support.ts";
import { newKey, played, signIn } from "../player/support.ts";
import {
  captureLog,
  download,
  exportedGames,
  invite,
  link,
  progress,
  report,
  restore,
  smallGame,
  withGames,
} from "../support.ts";

async function statusOf(pending: Promise<Response>): Promise<number> {
  const res = await pending;
  await res.body?.cancel();
  return res.status;
}

const OUTAGES = {
  all: (client: Client) => client.fetch("/api/progress"),
  writes: (client: Client) => client.post("/api/results", smallGame("outage")),
};

for (const failing of ["all", "writes"] as const) {
  Deno.test(`an outage of a remote KV (${failing}) leaves few calls repeating, and the app recovers`, async () => {
    await using remote = new RemoteKv();
    using app = await openApp({ KV_PATH: remote.url });
    using _ = captureLog();
    const send = (): Promise<number> => statusOf(OUTAGES[failing](app.client()));
    const crowd = async (): Promise<Set<number>> =>
      new Set(await Promise.all(Array.from({ length: 50 }, send)));
    assertEquals(await crowd(), new Set([200]));

    remote.failing = failing;
    const began = performance.now();
    for (let wave = 0; wave < 2; wave++) assertEquals(await crowd(), new Set([503]));
    // Each caller is a new player, so each call is different. One more is tried each time that 4 s doubles.
    const probes = Math.floor(Math.log2((performance.now() - began) / 4000));
    const hanging = remote.repeating.size;
    assert(hanging > 0 && hanging <= MOST_UNANSWERED + probes, `${hanging} calls are being repeated`);
    if (failing === "writes") assertEquals((await progress(app.client())).played, 0);

    remote.failing = "none";
    while (await send() !== 200) await sleep(50);
    assertEquals(await crowd(), new Set([200]));
  });
}

Deno.test("a commit that lands and whose answer is lost counts once, and is reported as done", async (t) => {
  await using remote = new RemoteKv();
  using app = await openApp({ KV_PATH: remote.url });
  remote.losesAnswers = true;
  const step = (name: string, steps: (me: Client) => Promise<void>): Promise<boolean> =>
    t.step(name, async () => {
      const before = remote.lostAnswers;
      await steps(app.client());
      assert(remote.lostAnswers > before);
    });

  await step("founding a group", async (me) => {
    const group = await found(me, "Ann");
    assertEquals((await list(me)).groups.map(({ id }) => `/api/groups/${id}`), [group]);
  });

  await step("joining, renewing, leaving by an old link, closing and removing", async (me) => {
    const group = await found(me, "Ann"), friend = await joined(app, group, "Ben");
    assertEquals((await view(me, group)).members.length, 2);
    await me.json(`${group}/renew`, {});
    await friend.json(`${group}/leave`, {});
    assertEquals((await view(me, group)).members.length, 1);
    await me.json(`${group}/close`, {});
    assert(await removeGroup(app.services.db, group.slice(-32)));
  });

  await step("a daily result", async (me) => {
    const game = greedyGame("/daily/2026-03-01");
    assertEquals((await report(me, game)).record?.wins, 1);
    const { histogram, counted } = await me.json<DailyStanding>("/api/daily/2026-03-01");
    assertEquals([histogram, counted], [{ [game.moves.length]: 1 }, true]);
  });

  await step("restoring", async (me) => {
    const games = exportedGames(60);
    await restore(me, games.slice(0, 5));
    assertEquals(await restore(me, games), { added: 55, known: 5, refused: [] });
    assertEquals((await progress(me)).played, 60);
  });

  await step("a wrong code", async (me) => {
    const { path, code } = await invite(me);
    const answer = await app.client().submit(path, { code: code === "000 000" ? "000001" : "000000" });
    assertStringIncludes(await answer.text(), "4 more times");
  });

  await step("making keys, signing in, switching and signing out", async (me) => {
    const key = await newKey(me), ben = await withGames(app, 3), passkey = await withPasskey(ben);
    const browser = await withGames(app, 1, "own");
    assertEquals([await signIn(browser, key), await played(me)], [{ switched: false, done: true }, 1]);
    const receipt = await browser.json("/api/passkeys/sign-in", await passkey.sign(browser));
    assertEquals([receipt, await played(browser)], [{ switched: true, done: true }, 3]);
    assertEquals([await statusOf(browser.submit("/player/sign-out")), await played(browser)], [303, 0]);
  });

  await step("pairing, merging, signing out and deleting", async (me) => {
    const phone = await withGames(app, 60);
    await report(me, smallGame("mine"));
    await found(phone, "Ann");
    await link(me, phone);
    assertEquals(await me.json<MergeProgress>("/api/merge", {}), { done: true, left: 0 });
    const counts = [(await progress(me)).played, (await download(me)).length, (await list(me)).groups.length];
    assertEquals(counts, [61, 61, 1]);
    assertEquals(await statusOf(me.submit("/stats/sign-out")), 303);
    assertEquals((await progress(phone)).played, 0);
    assertEquals(await statusOf(me.submit("/stats/delete", { confirm: "delete" })), 303);
    assertEquals(await app.services.db.list(["deleting"], { limit: 1 }), []);
    assertEquals((await progress(me)).played, 0);
  });
});
