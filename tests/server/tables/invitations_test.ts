/** Invitations, from a group and to a rematch. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { INVITATIONS, INVITATIONS_FROM_ONE, OPEN_TABLES } from "../../../engine/tables/limits.ts";
import type { Today } from "../../../engine/today/today.ts";
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import { assertHolds } from "../../support/holds.ts";
import {
  listen,
  look,
  openTable,
  playOn,
  refusal,
  rematch,
  sensibleMove,
  TABLES,
  throwAway,
  waitOut,
} from "../../support/tables.ts";

const pageOf = (path: string) => path.slice("/api".length);
const tableNews = async (client: Client) =>
  (await client.json<Today>("/api/today")).news.filter(({ kind }) => kind !== "group");

/** The members' numbers are their places in `names`. */
async function openGroup(app: TestApp, ...names: string[]) {
  const members = names.map(() => app.client());
  const { id: group } = await members[0].json<{ id: string }>("/api/groups", {
    title: "Home",
    name: names[0],
  });
  for (const [i, name] of names.entries()) {
    if (i > 0) await members[i].json(`/api/groups/${group}/join`, { name });
  }
  const ask = (host: Client, members: number[]) => host.post(TABLES, { group, members });
  const invite = async (host: Client, members: number[]) =>
    `${TABLES}/${(await (await ask(host, members)).json()).id}`;
  return { group, members, ask, invite };
}

Deno.test("invited members get a line on Today, and the game starts when all have said yes", async () => {
  using app = await openApp();
  const { members: [ana, ben, cy], invite } = await openGroup(app, "Ana", "Ben", "Cy");
  const path = await invite(ana, [1, 2]);
  assertEquals(await tableNews(ben), [{ kind: "invitation", path: pageOf(path) }]);
  assertStringIncludes(await ben.text("/today"), "Ana invites you to play Azool");
  assertEquals(await refusal(app.client().post(`${path}/join`, { name: "Eve" })), "409 table_full");

  // Looking is no answer.
  await using events = await listen(ben, path, "visible");
  assert((await events.next(({ seats }) => seats[1].present))!.seats[1].invited);
  assertHolds(await ben.json(`${path}/accept`, {}), { status: "waiting" });
  assertHolds(await cy.json(`${path}/accept`, {}), {
    status: "playing",
    record: { names: ["Ana", "Ben", "Cy"] },
  });
  // A "no" from a page that is out of date resigns nothing.
  assertHolds(await ben.json(`${path}/decline`, {}), { seat: 1 });
  assertEquals(await tableNews(ben), []);
});

Deno.test("an invitation that is declined or withdrawn frees its seat, and leaves Today", async () => {
  using app = await openApp();
  const { members: [ana, ben, cy], invite } = await openGroup(app, "Ana", "Ben", "Cy");
  const path = await invite(ana, [1, 2]);
  await ben.json(`${path}/decline`, {});
  assertStringIncludes(await ana.text(pageOf(path)), "Ben said no this time");
  await ana.json(`${path}/free`, { seat: 2 });
  assertHolds(await look(ana, path), { seats: [{}, { kind: "empty" }, { kind: "empty" }] });
  await ana.json(`${await invite(ana, [1])}/leave`, {});
  assertEquals([await tableNews(ben), await tableNews(cy)], [[], []]);
});

Deno.test("only a member invites, and only other members, as many as the game seats", async () => {
  using app = await openApp();
  const { group, members: [ana], ask } = await openGroup(app, "Ana", "Ben", "Cy", "Di", "Ed");
  const before = await app.dump();
  assertEquals(await refusal(ask(app.client(), [1])), "403 not_member");
  for (const members of [[], [0], [1, 9]]) assertEquals(await refusal(ask(ana, members)), "422 bad_members");
  assertEquals(await refusal(ask(ana, [1, 2, 3, 4])), "422 bad_players");
  const page = `/groups/${group}/play`, nobody = await ana.submit(page, { game: "azool" });
  assertEquals(nobody.status, 422);
  assertStringIncludes(await nobody.text(), "Pick someone to play with.");
  assertEquals(await app.dump(), before);

  const tap = () => ana.submit(page, { game: "azool", members: "3", pace: "brisk" });
  const [table, again] = (await Promise.all([tap(), tap()])).map(({ headers }) => headers.get("location")!);
  assertEquals(again, table);
  assertHolds(await look(ana, `/api${table}`), {
    brisk: true,
    seats: [{ name: "Ana" }, { name: "Di", invited: true }],
  });
});

Deno.test("invitations are few, and take none of a player's own tables", async () => {
  using app = await openApp();
  const { members: [ana, ...hosts], ask, invite } = await openGroup(app, "Ana", "Ben", "Cy", "Di", "Ed");
  const first = await invite(hosts[0], [0]), sent = [1, 0, 0, 0];
  for (const [i, host] of hosts.entries()) {
    for (let answer; (answer = await refusal(ask(host, [0]))) !== "409 too_many_invitations"; sent[i]++) {
      assertEquals(answer, "200 accepted");
    }
  }
  assertEquals(sent, [...Array(3).fill(INVITATIONS_FROM_ONE), INVITATIONS - 3 * INVITATIONS_FROM_ONE]);
  const own = [];
  while (own.length < OPEN_TABLES) own.push(await openTable([ana], ["human", "human"]));
  assertEquals((await tableNews(ana)).length, INVITATIONS);
  for (const action of ["accept", "take-back", "join"]) {
    assertEquals(await refusal(ana.post(`${first}/${action}`, { name: "Ana" })), "409 too_many_tables");
  }
  await ana.json(`${own[0]}/leave`, {});
  assertHolds(await ana.json(`${first}/accept`, {}), { status: "playing" });
});

Deno.test("a group counts wins and losses between its members, at its tables and their rematches", async () => {
  using app = await openApp();
  const { group, members, invite } = await openGroup(app, "Ana", "Ben", "Cy"), [ana, ben, cy] = members;
  const rivalries = async (reader: Client) =>
    [...(await reader.text(`/groups/${group}`)).matchAll(/data-rivalry.*?>(.*?)<\/li>/gs)]
      .map(([, row]) => row.replace(/<.*?>/g, ""));
  const path = await invite(ana, [1, 2]);
  for (const guest of [ben, cy]) await guest.json(`${path}/accept`, {});
  await playOn(members, path, (table) => table.turn === 1 ? sensibleMove(table) : throwAway(table));
  assertEquals(await rivalries(ana), ["You 0 – 1 Ben", "Ben 1 – 0 Cy"]);

  const again = await rematch(ana, path);
  await cy.json(`${again}/accept`, {});
  await playOn(members, again, sensibleMove, ({ record }) => moveCount(record) === 3);
  for (const leaver of [ben, ana]) await leaver.json(`${again}/leave`, {});
  await playOn(Object.assign([cy], { 2: cy }), again);
  assertEquals(await rivalries(ben), ["You 1 – 1 Ana", "You 1 – 1 Cy", "Cy 1 – 0 Ana"]);
  await cy.json(`/api/groups/${group}/leave`, {});
  assertEquals(await rivalries(ben), ["You 1 – 1 Ana"]);
});

Deno.test("no commit at a group's table of four takes more checks than denokv allows", async () => {
  using app = await openApp();
  const { members, invite } = await openGroup(app, "Ana", "Ben", "Cy", "Di");
  const { kv } = app.services, begin = kv.atomic.bind(kv);
  let most = 0;
  kv.atomic = () => {
    const atomic = begin(), check = atomic.check.bind(atomic);
    let checks = 0;
    atomic.check = (...entries) => {
      most = Math.max(most, checks += entries.length);
      return check(...entries);
    };
    return atomic;
  };
  const path = await invite(members[0], [1, 2, 3]);
  for (const guest of members) await guest.json(`${path}/accept`, {});
  await playOn(members, path);
  await playOn(members, await rematch(members[0], path));
  assert(most > 4 && most <= 10, `${most} checks`);
});

Deno.test("a rematch waits only for those who have a seat there", async () => {
  using app = await openApp();
  const players = [app.client(), app.client(), app.client()], [ana, ben, cy] = players;
  const first = await openTable(players);
  await playOn(players, first, sensibleMove, ({ turn, record }) => turn === 2 && record.rounds.length === 2);
  await waitOut(app.services.kv, first);
  await ana.json(`${first}/stand-in`, {});
  await playOn([ana, ben], first);
  const path = await rematch(ana, first);
  const told = () =>
    Promise.all(
      players.map(async (player) => /A rematch is waiting for you/.test(await player.text(pageOf(first)))),
    );
  assertEquals(await told(), [true, true, false]);
  await cy.json(`${path}/join`, { name: "Cy" });
  await ben.json(`${path}/decline`, {});
  assertEquals(await told(), [true, false, true]);
  assertMatch(await ana.text(pageOf(path)), /Ben said no this time/);
  await playOn(Object.assign([ana], { 2: cy }), path);
  assertEquals(await told(), [false, false, false]);
});
