import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { DAY_MS } from "../../../engine/flood/daily.ts";
import { IDLE_DAYS, MAX_GROUPS } from "../../../engine/groups/limits.ts";
import type { GroupView } from "../../../engine/groups/view.ts";
import { removeGroup } from "../../../store/groups/groups.ts";
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import { assertRefused, link, report, slower, travelTo } from "../support.ts";
import { found, GAME, joined, list, pageOf, scores, view } from "./support.ts";

const N = GAME.moves.length;

async function assertPage(client: Client, group: string, status: number, words: string): Promise<void> {
  const page = await client.fetch(pageOf(group));
  assertEquals(page.status, status);
  assertStringIncludes(await page.text(), words);
}

async function isStored(app: TestApp, text: string): Promise<boolean> {
  return Deno.inspect(await app.dump(), { depth: 9, iterableLimit: Infinity }).includes(text);
}

Deno.test("a member renames and leaves, and only the founder removes, renames, renews and closes", async () => {
  using app = await openApp();
  const ada = app.client(), old = await found(ada, "Ada");
  const [bo, cy, di] = [
    await joined(app, old, "Bo"),
    await joined(app, old, "Cy"),
    await joined(app, old, "Di"),
  ];
  await bo.json(`${old}/join`, { name: "  Bob\n" });
  for (const action of ["remove", "rename", "renew", "close"]) {
    await assertRefused(
      bo.post(`${old}/${action}`, { member: 0, title: "Ours" }),
      403,
      "not_founder",
      /runs the group/,
    );
  }
  await ada.json(`${old}/remove`, { member: 2 });
  const group = `/api/groups/${(await ada.json<GroupView>(`${old}/renew`, {})).id}`;
  assertEquals((await list(cy)).groups, []);
  await assertRefused(cy.post(`${old}/join`, { name: "Cy" }), 404, "old_link", /You were removed/);
  await assertRefused(app.client().fetch(old), 404, "old_link", /new one/);
  await assertPage(cy, old, 404, "This link no longer works");
  assertEquals((await bo.fetch(pageOf(old))).headers.get("location"), pageOf(group));

  for (let times = 0; times < 2; times++) await ada.json(`${group}/leave`, {});
  assertEquals(await scores(di, group), { Bob: null, "Di (you)": null });
  await bo.json(`${group}/close`, {});
  await assertPage(di, group, 410, "This group is closed");
  assertEquals((await di.fetch(`${pageOf(group)}/replays`)).headers.get("location"), pageOf(group));
  await assertRefused(di.post(`${group}/join`, { name: "Di" }), 410, "group_closed", /closed/);
  assertEquals([(await list(di)).groups, await isStored(app, "Family")], [[], false]);
});

Deno.test("bad input is refused by name, and names stay text", async () => {
  using app = await openApp();
  const me = app.client(), good = { title: "Family", name: "Ada" };
  const cases: [object, number, string][] = [
    [{ title: " " }, 422, "bad_title"],
    [{ title: "x".repeat(25) }, 422, "bad_title"],
    [{ name: "\u202e" }, 422, "bad_name"],
    [{ name: 7 }, 400, "bad_request"],
    [{ board: "/level/99/x" }, 422, "bad_level"],
    [{ board: "/daily/2999-01-01" }, 404, "future_day"],
  ];
  for (const [change, status, code] of cases) {
    await assertRefused(me.post("/api/groups", { ...good, ...change }), status, code, /./);
  }
  assertEquals(await app.dump(), []);
  for (const id of ["0".repeat(32), "cut-short"]) {
    await assertPage(me, `/api/groups/${id}`, 404, "No group here");
  }

  const hostile = `"><img src=x></script>`;
  const { id } = await me.json<GroupView>("/api/groups", {
    title: hostile,
    name: hostile,
    board: "/LEVEL/7/Otter.",
  });
  const page = await app.client().text(`/groups/${id}`);
  assertMatch(page, /og:image" content="http:\/\/localhost\/pictures\/level\/7\/otter\.png"/);
  for (const html of [page, await me.text("/groups")]) assert(!html.includes("<img src=x"));
});

Deno.test("the founder renames the group, by the API or the form", async () => {
  using app = await openApp();
  const ada = app.client(), group = await found(ada, "Ada"), bo = await joined(app, group, "Bo");
  const { version } = await view(bo, group);
  assertEquals(
    (await ada.json<GroupView>(`${group}/rename`, { title: " The  Okafors " })).title,
    "The Okafors",
  );
  assertEquals((await view(bo, `${group}?unless=${version}`)).title, "The Okafors");
  await assertRefused(ada.post(`${group}/rename`, { title: " " }), 422, "bad_title", /title/);
  await ada.submit(pageOf(group), { action: "rename", title: "Class 5B" });
  assertEquals((await list(bo)).groups[0].title, "Class 5B");
});

Deno.test("two members cannot have one name, even when racing", async () => {
  using app = await openApp();
  const ada = app.client(), group = await found(ada, "Ada"), bo = await joined(app, group, "Bo");
  await assertRefused(bo.post(`${group}/join`, { name: "a DA" }), 409, "name_taken", /already called/);
  await ada.json(`${group}/join`, { name: "ADA" });
  const answers = await Promise.all(["Cy", "cy"].map((name) => app.client().post(`${group}/join`, { name })));
  assertEquals(answers.map(({ status }) => status).sort(), [200, 409]);
});

Deno.test("a stored group with two members of one name tells them apart, for good", async () => {
  using app = await openApp();
  const ada = app.client(), group = await found(ada, "Sam", null), bo = await joined(app, group, "Bo");
  const { key, value: { id, title, board, members, nextMember, expires } } = (await app.dump())
    .find(({ key }) => key[1] === "group")!;
  const twins = members.map(({ id, player }) => ({ id, player, name: "Sam", news: false }));
  await app.services.kv.set(key, { id, title, board, members: twins, nextMember, expires });
  assertEquals(await scores(bo, group), { Sam: null, "Sam 2 (you)": null });
  await ada.json(`${group}/leave`, {});
  assertEquals(await scores(bo, group), { "Sam 2 (you)": null });
});

Deno.test("a removed member is told, and one who left is not", async () => {
  using app = await openApp();
  const ada = app.client(), group = await found(ada, "Ada");
  const bo = await joined(app, group, "Bo"), cy = await joined(app, group, "Cy");
  const told = (client: Client) =>
    Promise.all(
      [pageOf(group), "/groups"].map(async (path) => (await client.text(path)).includes("You were removed")),
    );
  await ada.json(`${group}/remove`, { member: 1 });
  await cy.json(`${group}/leave`, {});
  assertEquals([await told(bo), await told(cy)], [[true, true], [false, false]]);
  await bo.submit("/groups");
  assertEquals(await told(bo), [true, false]);
  for (const action of ["join", "leave"]) await bo.json(`${group}/${action}`, { name: "Bo" });
  assertEquals(await told(bo), [false, false]);
});

Deno.test("a form sent twice makes one group, another makes another, and a refused one keeps its text", async () => {
  using app = await openApp();
  const me = app.client(), address = `/groups/new?board=${GAME.board}`;
  const openForm = async () => /name="form" value="(\w+)"/.exec(await me.text(address))![1];
  const send = async (form: string, title = "Beat me") =>
    (await me.submit(address, { title, name: "Ada", form })).headers.get("location")!;
  const form = await openForm(), [path, again] = await Promise.all([send(form), send(form)]);
  assertEquals([again, (await list(me)).groups.length], [path, 1]);
  const second = await send(await openForm()), retitled = await send(form, "Beat this");
  await me.json(`/api${retitled}/close`, {});
  assertEquals(new Set([path, second, retitled, await send(form, "Beat this")]).size, 4);

  const friend = app.client(), long = "B".repeat(25);
  const refused = await friend.submit(path, { action: "join", name: long });
  assertEquals(refused.status, 422);
  assertMatch(await refused.text(), new RegExp(`too long.*value="${long}"`, "s"));
});

Deno.test("a player's groups are limited, even when racing, and linking keeps more than the limit", async () => {
  using app = await openApp();
  const me = app.client(), other = app.client(), extra = await found(other, "Bo");
  await me.text("/help");
  const create = (): Promise<Response> => me.post("/api/groups", { title: "Family", name: "Ada" });
  const answers = await Promise.all(Array.from({ length: MAX_GROUPS + 2 }, create));
  assertEquals(answers.filter(({ ok }) => ok).length, MAX_GROUPS);
  await assertRefused(me.post(`${extra}/join`, { name: "Ada" }), 409, "too_many_groups", /Leave one/);
  assertStringIncludes(await me.text("/groups"), "data-quota");
  assert(!(await other.text("/groups")).includes("data-quota"));
  await me.json(`/api/groups/${(await list(me)).groups[0].id}/leave`, {});
  assertEquals((await create()).status, 200);

  await link(other, me);
  for (let tries = 0; tries < 5; tries++) await me.post("/api/merge");
  assertEquals((await list(me)).groups.length, MAX_GROUPS + 1);
});

Deno.test("a group expires when idle, a result keeps it alive, and the owner can remove it", async () => {
  using app = await openApp();
  const me = app.client(), start = Date.now();
  const idle = await found(me, "Ada", "/level/7/otter"), played = await found(me, "Ada");
  using _day = travelTo(start + (IDLE_DAYS - 1) * DAY_MS);
  await report(me, GAME);
  using _later = travelTo(start + (IDLE_DAYS + 1) * DAY_MS);
  await assertPage(me, idle, 404, "expired");
  assertEquals((await list(me)).groups.map(({ id }) => id), [played.slice(-32)]);
  for (const found of [true, false]) {
    assertEquals(await removeGroup(app.services.db, played.slice(-32)), found);
  }
  await assertPage(me, played, 404, "No group here");
});

Deno.test("linking keeps memberships and the win that arrived first, and deleting removes the player everywhere", async () => {
  using app = await openApp();
  const phone = app.client(), both = await found(phone, "Zelda"), own = await found(phone, "Zelda", null);
  const bo = await joined(app, both, "Bo"), laptop = await joined(app, both, "Zed");
  const tablet = await joined(app, own, "Tablet"), third = await found(tablet, "Zelda");
  await report(laptop, { ...GAME, playedAt: 2000 });
  await report(phone, { ...slower(GAME, 3), playedAt: 1000 });
  await link(laptop, phone);
  // This one has groups, but no games.
  await link(laptop, tablet);
  for (const device of [phone, laptop, tablet]) {
    assertEquals(await scores(device, both), { "Zelda (you)": N, Bo: null });
    assertEquals(await scores(device, third), { "Zelda (you)": N });
    assertEquals((await list(device)).groups.length, 3);
  }
  assertEquals((await view(tablet, own)).members.length, 1);

  await laptop.submit("/stats/delete", { confirm: "delete" });
  assertEquals(await scores(bo, both), { "Bo (you)": null });
  await assertPage(bo, own, 410, "closed");
  assertEquals(await isStored(app, "Zelda"), false);
});
