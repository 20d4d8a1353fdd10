import { assertEquals, assertMatch } from "@std/assert";
import { weekText } from "../../../components/groups/words.ts";
import { addDays } from "../../../engine/flood/daily.ts";
import { WEEKS_KEPT } from "../../../engine/groups/limits.ts";
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import { greedyGame } from "../../support/flood.ts";
import { link, report, slower, travelTo } from "../support.ts";
import { found, joined, list, pageOf, view } from "./support.ts";

const MONDAY = "2026-03-02";
const CLOSES = "2026-03-11T12:00Z";

/** Wins the board of `date`, with `extra` moves more than the fewest that anyone takes here. */
function win(client: Client, date: string, extra = 0): Promise<unknown> {
  return report(client, slower(greedyGame(`/daily/${date}`), extra));
}

/** Ada, Bo and Cy, of whom Bo has 10 points in the week of `MONDAY`, and Ada 8. Nobody has news. */
async function playWeek(app: TestApp) {
  using _ = travelTo(`${MONDAY}T12:00Z`);
  const ada = app.client(), group = await found(ada, "Ada", null);
  const bo = await joined(app, group, "Bo"), cy = await joined(app, group, "Cy");
  await win(ada, MONDAY, 2);
  await win(bo, MONDAY);
  for (const member of [ada, bo, cy]) await member.json(`${group}/seen`, {});
  return { ada, bo, cy, group };
}

async function weeksWon(client: Client, group: string): Promise<Record<string, number | undefined>> {
  return Object.fromEntries(
    (await view(client, group)).members.map(({ name, weeksWon }) => [name, weeksWon]),
  );
}

Deno.test("a week closes when its results are all due, with nobody there, and is news once", async () => {
  using app = await openApp();
  const { ada, bo, group } = await playWeek(app);
  const hasNews = async (client: Client) => (await list(client)).groups[0].news;
  using _before = travelTo("2026-03-11T11:59Z");
  assertEquals([(await view(ada, group)).closedWeek, await hasNews(ada)], [undefined, false]);

  using _after = travelTo(CLOSES);
  const stored = await app.dump(), shown = await view(ada, group);
  assertEquals([shown.closedWeek, shown.news], [{ monday: MONDAY, points: { 0: 8, 1: 10 } }, true]);
  assertEquals((await ada.json("/api/today")).news.map(({ path }) => path), [pageOf(group)]);
  assertMatch(await ada.text(pageOf(group)), /Bo won the week!.*Mar 2 – 8.*10 points.*Weeks won/s);
  assertEquals(await app.dump(), stored, "Looking changes nothing");
  assertEquals(
    weekText(shown, shown.closedWeek!),
    "Color Match: Family\nMar 2 – 8\n🥇 Bo: 10 points\n🥈 Ada: 8 points",
  );

  for (let times = 0; times < 2; times++) await ada.json(`${group}/seen`, {});
  assertEquals([await hasNews(ada), await hasNews(bo)], [false, true]);
  assertEquals(await weeksWon(ada, group), { Ada: 0, Bo: 1, Cy: 0 });
});

Deno.test("whatever happens first after a week has closed, its result stands", async (t) => {
  const changes = {
    "the winner leaves": ({ bo, group }) => bo.json(`${group}/leave`, {}),
    "the winner is removed": ({ ada, group }) => ada.json(`${group}/remove`, { member: 1 }),
    "the winner deletes their record": ({ bo }) => bo.submit("/stats/delete", { confirm: "delete" }),
    "someone joins who had played better": ({ outsider, group }) =>
      outsider.json(`${group}/join`, { name: "Di" }),
    "a member pairs with a device that had played better": ({ ada, outsider }) => link(ada, outsider),
    "a member's device joins one that had played better": ({ ada, outsider }) => link(outsider, ada),
    "a member plays the week's boards late": ({ ada }) => win(ada, "2026-03-03"),
  };
  for (const [name, change] of Object.entries(changes)) {
    await t.step(name, async () => {
      using app = await openApp();
      const members = await playWeek(app), { ada, group } = members, outsider = app.client();
      using _playing = travelTo("2026-03-04T12:00Z");
      for (const date of ["2026-03-03", "2026-03-04"]) await win(outsider, date);
      using _later = travelTo("2026-04-20T12:00Z");
      await change({ ...members, outsider });
      const shown = await view(ada, `${group}?date=${MONDAY}`);
      assertEquals(shown.closedWeek, { monday: MONDAY, points: { 0: 8, 1: 10 } });
      for (const { name, points, weeksWon } of shown.members) {
        assertEquals([points, weeksWon], { Ada: [8, 0], Bo: [10, 1] }[name] ?? [0, 0], name);
      }
    });
  }
});

Deno.test("a late result counts until the week closes, equals share the week, and pairing counts it once", async () => {
  using app = await openApp();
  const { ada, bo, cy, group } = await playWeek(app);
  using _late = travelTo("2026-03-10T12:00Z");
  await win(cy, "2026-03-08");
  using _after = travelTo(CLOSES);
  assertEquals(await weeksWon(ada, group), { Ada: 0, Bo: 1, Cy: 1 });
  assertMatch(await ada.text(pageOf(group)), /Bo and Cy won the week!/);
  await win(ada, "2026-03-08");
  assertEquals((await view(ada, `${group}?date=2026-03-08`)).members[0].missed, "late");
  await link(bo, cy);
  assertEquals(await weeksWon(ada, group), { Ada: 0, Bo: 1 });
  assertMatch(await cy.text(pageOf(group)), /You won the week!/);
});

Deno.test("nobody wins a week alone", async () => {
  using app = await openApp();
  using _ = travelTo(`${MONDAY}T12:00Z`);
  const ada = app.client(), group = await found(ada, "Ada", null);
  await win(ada, MONDAY);
  using _after = travelTo(CLOSES);
  assertEquals([(await view(ada, group)).closedWeek, (await list(ada)).groups[0].news], [undefined, false]);
});

Deno.test("a group counts every week won, while its row stops growing", async () => {
  using app = await openApp();
  const { ada, bo, group } = await playWeek(app), weeks = WEEKS_KEPT + 3;
  for (let week = 1; week <= weeks; week++) {
    const date = addDays(MONDAY, 7 * week + 3);
    using _ = travelTo(`${date}T12:00Z`);
    await win(bo, date);
    if (week === weeks) assertEquals((await weeksWon(ada, group)).Bo, weeks);
  }
  const { value } = (await app.dump()).find(({ key }) => key[1] === "group")!;
  assertEquals([value.closedWeeks.length, value.openWeeks.length], [WEEKS_KEPT, 1]);
});
