import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { MAX_MEMBERS } from "../../../engine/groups/limits.ts";
import type { GroupView } from "../../../engine/groups/view.ts";
import { type Client, openApp } from "../../support/app.ts";
import { greedyGame } from "../../support/flood.ts";
import {
  assertRefused,
  download,
  ladderWin,
  link,
  report,
  restore,
  slower,
  travelTo,
  withGames,
} from "../support.ts";
import { found, GAME, joined, list, pageOf, scores, view } from "./support.ts";

const N = GAME.moves.length;

Deno.test("an entry is the first win, before or after joining, and its moves are for those who finished", async () => {
  using app = await openApp();
  const ada = app.client(), first = slower(GAME, 2);
  await report(ada, first);
  const group = await found(ada, "Ada"), bo = await joined(app, group, "Bo");
  await report(ada, { ...GAME, playedAt: 0 });
  const { version: _, ...shown } = await view(bo, group);
  assertEquals(shown, {
    id: group.slice(-32),
    title: "Family",
    board: GAME.board,
    date: null,
    finished: false,
    news: false,
    rivalries: [],
    members: [
      { id: 0, name: "Ada", you: false, moves: N + 2, assisted: false, retried: false },
      { id: 1, name: "Bo", you: true, moves: null, assisted: false, retried: false },
    ],
  });
  for (const viewer of [bo, app.client()]) {
    for (const path of [pageOf(group), "/groups", "/api/groups", group]) {
      assert(!(await viewer.text(path)).includes(`"${first.moves}`), path);
    }
  }
  assertEquals((await bo.fetch(`${pageOf(group)}/replays`)).headers.get("location"), pageOf(group));

  await report(bo, { ...GAME, assisted: true, undos: 1 });
  const { members } = await view(bo, group);
  assertEquals(members.map(({ replay, assisted, retried }) => [replay, assisted, retried]), [
    [first.moves, false, false],
    [GAME.moves, true, true],
  ]);
  assertStringIncludes(await bo.text(`${pageOf(group)}/replays?member=0`), `"${first.moves}"`);
});

Deno.test("a loss is no entry, but finishes the board, and the win after it is not a first try", async () => {
  using app = await openApp();
  const win = ladderWin(4), ada = app.client();
  const group = await found(ada, "Ada", win.board), bo = await joined(app, group, "Bo");
  await report(ada, win);
  await report(bo, greedyGame(win.board, 8));
  assertEquals((await view(bo, group)).members.map(({ moves, replay }) => [moves, replay]), [
    [win.moves.length, win.moves],
    [null, undefined],
  ]);
  assertMatch(await ada.text(pageOf(group)), /data-member="Bo".*out of moves/s);
  await report(bo, win);
  assertEquals((await view(bo, group)).members.map(({ retried }) => retried), [false, true]);
});

Deno.test("a daily group shows each member their own day, the week, and results that come late", async () => {
  using app = await openApp();
  using _ = travelTo("2026-03-04T11:00Z");
  const [tuesday, wednesday, thursday] = ["03", "04", "05"].map((day) => greedyGame(`/daily/2026-03-${day}`));
  const ada = app.client(), group = await found(ada, "Ada", null), bo = await joined(app, group, "Bo");
  bo.cookies.set("tz", "Pacific/Kiritimati");
  await report(ada, wednesday);
  await report(bo, thursday);
  await report(bo, { ...tuesday, playedAt: "2026-03-03T01:00Z" });

  assertEquals(await scores(ada, group), { "Ada (you)": wednesday.moves.length, Bo: null });
  assertEquals(await scores(bo, group), { Ada: null, "Bo (you)": thursday.moves.length });
  const past = await view(ada, `${group}?date=2026-03-03`);
  assertEquals([past.board, past.finished, past.members[1].replay], [tuesday.board, false, undefined]);
  assertEquals(
    past.members[1].week!.map(({ moves }) => moves),
    [null, tuesday.moves.length, null, thursday.moves.length, null, null, null],
  );
  assertEquals(await scores(ada, `${group}?date=2026-02-24`), { "Ada (you)": null, Bo: null });
  await assertRefused(ada.fetch(`${group}?date=2026-03-06`), 404, "future_day", /not out yet/);
  await assertRefused(bo.post(`${group}/leave?date=March`), 422, "bad_date", /real date/);
  assertEquals((await view(ada, group)).members.length, 2);
});

Deno.test("a join or a first win is news to the others, until they look", async () => {
  using app = await openApp();
  const ada = app.client(), group = await found(ada, "Ada"), bo = await joined(app, group, "Bo");
  const news = (): Promise<boolean[]> =>
    Promise.all([ada, bo].map(async (who) => (await list(who)).groups[0].news));
  assertEquals(await news(), [true, false]);
  await ada.json(`${group}/seen`, {});
  assertEquals(await news(), [false, false]);
  await report(bo, GAME);
  assertEquals(await news(), [true, false]);
  await ada.json(`${group}/seen`, {});
  await report(bo, GAME);
  await report(bo, slower(GAME, 1));
  assertEquals(await news(), [false, false]);
});

Deno.test("a group's version changes with what its page shows, and not when someone looks", async () => {
  using app = await openApp();
  using _ = travelTo("2026-03-04T11:00Z");
  const ada = app.client(), group = await found(ada, "Ada", null), bo = app.client();
  const steps: [string, () => unknown, number][] = [
    ["a join", () => bo.json(`${group}/join`, { name: "Bo" }), 200],
    ["a look", () => ada.json(`${group}/seen`, {}), 204],
    ["a new name", () => bo.json(`${group}/join`, { name: "Bob" }), 200],
    ["a win", () => report(bo, greedyGame("/daily/2026-03-04")), 200],
    ["a late win", () => report(bo, greedyGame("/daily/2026-03-03")), 200],
    ["another day", () => ada.cookies.set("tz", "Pacific/Kiritimati"), 200],
    ["leaving", () => bo.json(`${group}/leave`, {}), 200],
  ];
  for (const [name, step, status] of steps) {
    const { version } = await view(ada, group);
    await step();
    assertEquals((await ada.fetch(`${group}?unless=${version}`)).status, status, name);
  }
});

Deno.test("a win that is paired in or restored changes the version, and is news once", async () => {
  using app = await openApp();
  using _ = travelTo("2026-03-04T11:00Z");
  const ways: ((member: Client, winner: Client) => Promise<unknown>)[] = [
    link,
    (member, winner) => link(winner, member),
    async (member, winner) => restore(member, await download(winner)),
  ];
  for (const bring of ways) {
    for (const [board, game] of [[GAME.board, GAME], [null, greedyGame("/daily/2026-03-04")]] as const) {
      const ada = app.client(), group = await found(ada, "Ada", board), bo = await joined(app, group, "Bo");
      const winner = app.client();
      await report(winner, game);
      const { version } = await ada.json<GroupView>(`${group}/seen`, {});
      await bring(bo, winner);
      const { news, members } = await view(ada, `${group}?unless=${version}`);
      assertEquals([news, members[1].moves], [true, game.moves.length]);
      await ada.json(`${group}/seen`, {});
      await report(bo, game);
      await bring(bo, await withGames(app, 1));
      assertEquals((await view(ada, group)).news, false);
    }
  }
});

Deno.test("a week does not change once its results are all due", async () => {
  using app = await openApp();
  using _ = travelTo("2026-03-11T11:58Z");
  const ada = app.client(), group = await found(ada, "Ada", null), bo = await joined(app, group, "Bo");
  const week = `${group}?date=2026-03-08`, sunday = greedyGame("/daily/2026-03-08");
  await report(ada, sunday);

  using _later = travelTo("2026-03-11T12:00Z");
  await ada.json(`${group}/seen`, {});
  const closed = await view(ada, week);
  assertEquals(closed.members[0].moves, sunday.moves.length);
  const other = app.client();
  await report(bo, { ...sunday, playedAt: "2026-03-08T12:00Z" });
  await report(other, greedyGame("/daily/2026-03-07"));
  await restore(ada, await download(other));
  await link(bo, other);
  const after = await view(ada, week), [first, second] = closed.members;
  assertEquals(after, { ...closed, version: after.version, members: [first, { ...second, missed: "late" }] });
});

Deno.test("an address that has used up its writes can still read its groups and ask for changes", async () => {
  using app = await openApp({ RATE_LIMIT: "1" });
  const ada = app.client(), group = await found(ada, "Ada");
  for (let i = 1; i < 10; i++) await app.client(`192.0.2.${i}`).json(`${group}/join`, { name: `P${i}` });
  assertEquals((await ada.post(`${group}/leave`)).status, 429);
  const { version, members } = await view(ada, group);
  assertEquals([members.length, (await list(ada)).groups.length], [10, 1]);
  assertEquals((await ada.fetch(`${group}?unless=${version}`)).status, 204);
});

Deno.test("a challenge's link opens on its board for someone who has yet to join or finish", async () => {
  using app = await openApp();
  const ada = app.client(), page = pageOf(await found(ada, "Ada")), bo = app.client();
  await report(ada, GAME);
  assertMatch(
    await bo.text(page),
    new RegExp(`<h1[^>]*>Ada challenges you.*data-board.*beat ${N} moves`, "s"),
  );
  await report(bo, GAME);
  for (const viewer of [ada, bo]) assert(!(await viewer.text(page)).includes("data-board"));
});

Deno.test("racing joins and results lose nothing and never overfill a group, whose page takes few reads", async () => {
  using app = await openApp();
  const ada = app.client(), group = await found(ada, "Ada");
  const players = Array.from({ length: MAX_MEMBERS + 4 }, () => app.client());
  const statuses = await Promise.all(players.map(async (client, i) => {
    await client.text("/help");
    const [join] = await Promise.all([
      client.post(`${group}/join`, { name: `P${i}` }),
      report(client, slower(GAME, i)),
      client.post(`${group}/join`, { name: `P${i}` }),
    ]);
    return join.status;
  }));
  assertEquals(statuses.filter((status) => status !== 200), new Array(5).fill(409));
  const expected = statuses.flatMap((status, i) => status === 200 ? [[`P${i}`, N + i]] : []);
  assertEquals(await scores(ada, group), { "Ada (you)": null, ...Object.fromEntries(expected) });
  assertStringIncludes(await app.client().text(pageOf(group)), "This group is full");

  let reads = 0;
  const { kv } = app.services;
  for (const method of ["get", "getMany", "list"] as const) {
    const read = kv[method].bind(kv) as (...args: unknown[]) => unknown;
    Object.assign(kv, { [method]: (...args: unknown[]) => (reads++, read(...args)) });
  }
  assertEquals((await ada.fetch(pageOf(group))).status, 200);
  assert(reads > 0 && reads <= 9, `${reads} reads`);
  const { version } = await view(ada, group);
  reads = 0;
  assertEquals([(await ada.fetch(`${group}?unless=${version}`)).status, reads <= 9], [204, true]);
  reads = 0;
  for (const board of [GAME.board, "/daily/2026-03-01"]) assertEquals((await ada.fetch(board)).status, 200);
  assertEquals(reads, 0);
});

Deno.test("wins that are restored from a file are entries too, in the file's order", async () => {
  using app = await openApp();
  const ada = app.client(), challenge = await found(ada, "Ada"), copy = await joined(app, challenge, "Copy");
  for (const game of [{ ...slower(GAME, 1), playedAt: 1000 }, GAME]) await report(ada, game);
  await restore(copy, await download(ada));
  assertEquals(await scores(ada, challenge), { "Ada (you)": N + 1, Copy: N + 1 });
});
