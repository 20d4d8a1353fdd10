import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import type { DailyStanding } from "../../../engine/flood/result.ts";
import { closeAccount, finishDeletions } from "../../../store/player/deletion.ts";
import { hash } from "../../../store/hash.ts";
import { findPlayer, idsOf, type Player } from "../../../store/player/players.ts";
import type { MergeProgress } from "../../../store/record/transfer.ts";
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import { greedyGame } from "../../support/flood.ts";
import { found, joined, view } from "../groups/support.ts";
import {
  azoolGame,
  download,
  invite,
  ladderWin,
  link,
  progress,
  report,
  smallGame,
  travelTo,
  withGames,
} from "../support.ts";

const played = async (client: Client): Promise<number> => (await progress(client)).played;

async function playerOf(app: TestApp, client: Client): Promise<Player> {
  return (await findPlayer(app.services.db, hash(client.cookies.get("player")!)))!;
}

async function recordsStored(app: TestApp): Promise<number> {
  return new Set((await app.dump()).filter(({ key }) => key[1] === "record").map(({ key }) => key[2])).size;
}

Deno.test("linking merges two records and loses nothing from either", async () => {
  using app = await openApp();
  const laptop = app.client(), phone = app.client();
  await report(laptop, { ...ladderWin(4), assisted: true });
  await report(laptop, ladderWin(5));
  await report(phone, ladderWin(4));
  await phone.json("/api/azool/results", { record: azoolGame("otter").record, seats: ["human", "easy"] });
  for (const [client, date] of [[laptop, "2026-03-01"], [phone, "2026-03-02"]] as const) {
    using _ = travelTo(date);
    await report(client, greedyGame(`/daily/${date}`));
  }
  const formerId = (await playerOf(app, phone)).id;
  await link(laptop, phone);

  using _ = travelTo("2026-03-02T12:00Z");
  for (const client of [laptop, phone]) {
    const { level, played, stars } = await progress(client);
    assertEquals([level, played, stars, (await download(client)).length], [6, 4, 6, 5]);
    const { streak, counted, histogram } = await client.json<DailyStanding>("/api/daily/2026-03-02");
    assertEquals([streak, counted, Object.values(histogram)], [2, true, [1]]);
    assert(idsOf(await playerOf(app, client)).includes(formerId));
  }
  assertEquals(await recordsStored(app), 1);
});

Deno.test("opening a link changes nothing, and it works once, with the code as people type it", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 1, "a"), phone = app.client();
  const { path, code } = await invite(laptop);
  const before = await app.dump();
  assert(!JSON.stringify(before).includes(path.slice(-32)));
  assert(!(await phone.text(path)).includes(code));
  assertStringIncludes(await laptop.text(path), "has that record already");
  assertEquals((await phone.submit(path)).status, 422);
  assertEquals([await app.dump(), await played(phone)], [before, 0]);

  const fullWidth = code.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
  const rivals = [phone, app.client(), app.client()];
  const answers = await Promise.all(rivals.map((rival) => rival.submit(path, { code: ` ${fullWidth}- ` })));
  assertEquals(answers.map(({ status }) => status).sort(), [303, 410, 410]);
  assertEquals((await Promise.all(rivals.map(played))).sort(), [0, 0, 1]);
});

Deno.test("a double tap links once, or costs one try, and Back says that the device is linked", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 1, "a"), phone = await withGames(app, 1, "b");
  const { path, code } = await invite(laptop);
  const twice = (code: string) => Promise.all([phone.submit(path, { code }), phone.submit(path, { code })]);
  for (const answer of await twice(code === "000 000" ? "000001" : "000000")) {
    assertStringIncludes(await answer.text(), "4 more times");
  }
  for (const answer of await twice(code)) assertEquals(answer.headers.get("location"), "/stats?done=linked");
  assertEquals(await played(phone), 2);
  assertStringIncludes(await phone.text(path), "has that record already");
  assertEquals((await app.client().fetch(path)).status, 410);
});

Deno.test("a link ends after five wrong codes, after ten minutes, or with its device", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 1, "a"), stranger = app.client();
  const guessed = await invite(laptop);
  const wrong = { code: guessed.code === "000 000" ? "000001" : "000000" };
  const guesses = await Promise.all(
    Array.from({ length: 8 }, () => app.client().submit(guessed.path, wrong)),
  );
  assertEquals(guesses.filter(({ status }) => status === 422).length, 4);
  assertEquals((await stranger.submit(guessed.path, { code: guessed.code })).status, 410);

  const old = await invite(laptop);
  {
    using _ = travelTo(Date.now() + 600_001);
    assertEquals((await stranger.submit(old.path, { code: old.code })).status, 410);
  }

  const lost = app.client();
  await link(laptop, lost);
  const leftBehind = await invite(lost);
  await laptop.submit("/stats/sign-out");
  assertEquals((await stranger.submit(leftBehind.path, { code: leftBehind.code })).status, 410);
  assertEquals(await played(stranger), 0);
});

Deno.test("Delete says that all is deleted when it is sent again, but not to a device that was signed out", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 1), phone = app.client();
  const remove = async (client: Client) =>
    (await client.submit("/stats/delete", { confirm: "delete" })).headers.get("location");
  await link(laptop, phone);
  await laptop.submit("/stats/sign-out");
  assertEquals([await remove(phone), await played(laptop)], ["/stats", 1]);
  const token = laptop.cookies.get("player")!;
  await remove(laptop);
  laptop.cookies.set("player", token);
  assertEquals([await remove(laptop), await recordsStored(app)], ["/stats?done=deleted", 0]);
});

Deno.test("a long merge can be interrupted, played through, linked onward and run twice at once", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 10, "a"), phone = await withGames(app, 620, "b");
  const tablet = await withGames(app, 5, "a");
  await link(laptop, phone);
  assertStringIncludes(await phone.text("/stats"), "370 games to go");
  assertEquals((await download(laptop)).length, 630);
  await report(phone, smallGame("meanwhile"));
  await link(tablet, laptop);
  await Promise.all([laptop, phone].map(async (client) => {
    while (!(await client.json<MergeProgress>("/api/merge", {})).done);
  }));
  for (const client of [laptop, phone, tablet]) assertEquals(await played(client), 631);
  assertEquals([(await download(tablet)).length, await recordsStored(app)], [631, 1]);
});

Deno.test("results posted while the device is being linked are kept", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 1, "a"), phone = await withGames(app, 1, "b");
  await Promise.all([
    ...Array.from({ length: 60 }, (_, i) => report(phone, smallGame(i))),
    link(laptop, phone),
  ]);
  assertEquals([await played(laptop), await recordsStored(app)], [62, 1]);
});

Deno.test("a record has at most 20 devices, and signing out the others revokes even the first", async () => {
  using app = await openApp();
  const first = await withGames(app, 1, "a"), phone = app.client();
  await link(first, phone);
  for (let i = 2; i < 20; i++) await link(first, app.client());
  const { path, code } = await invite(first);
  assertStringIncludes(await (await app.client().submit(path, { code })).text(), "at most 20 devices");

  const token = first.cookies.get("player");
  await phone.submit("/stats/sign-out");
  assertEquals([await played(phone), await played(first)], [1, 0]);
  assertNotEquals(first.cookies.get("player"), token);
  assertStringIncludes(await first.text("/level/4/otter"), "This device was signed out");
  await link(phone, first);
  assertEquals(await played(first), 1);
  for (const client of [first, phone]) assert(!(await client.text("/stats")).includes("was signed out"));
});

Deno.test("deleting removes every row, also of a merge under way, and revokes every token", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 300, "a"), phone = await withGames(app, 300, "b");
  const other = await withGames(app, 1, "c");
  await link(laptop, phone);
  const tokens = [laptop, phone].map((client) => client.cookies.get("player")!);
  assertEquals((await laptop.submit("/stats/delete")).status, 400);
  for (const name of ["current", "tables", "groups", "invited", "seen"]) laptop.cookies.set(name, "1");
  assertEquals((await laptop.submit("/stats/delete", { confirm: "delete" })).status, 303);
  assertEquals([...laptop.cookies.keys()], ["player"]);
  assertEquals([await played(laptop), await played(phone), await played(other)], [0, 0, 1]);
  assertEquals(await recordsStored(app), 1);
  for (const token of tokens) assertEquals(await findPlayer(app.services.db, hash(token)), null);
});

Deno.test("deleting a long record leaves each of its groups once", async () => {
  using app = await openApp();
  const me = await withGames(app, 600), group = await found(me, "Ann");
  const friend = await joined(app, group, "Ben");
  const { db } = app.services, transact = db.transact.bind(db), queues: string[] = [];
  db.transact = (queue, ...rest) => {
    queues.push(queue);
    return transact(queue, ...rest);
  };
  await me.submit("/stats/delete", { confirm: "delete" });
  assert(queues.filter((queue) => queue === "deleting").length > 2);
  assertEquals(queues.filter((queue) => group.includes(queue)).length, 1);
  assertEquals((await view(friend, group)).members.map(({ name }) => name), ["Ben"]);
});

Deno.test("an interrupted deletion is finished later", async () => {
  using app = await openApp();
  const me = await withGames(app, 3, "a");
  await closeAccount(app.services.db, await playerOf(app, me));
  assertEquals([await played(me), await recordsStored(app)], [0, 1]);
  await finishDeletions(app.services.db);
  assertEquals(await recordsStored(app), 0);
});
