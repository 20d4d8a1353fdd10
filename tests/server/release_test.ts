/** What the second release stored opens whole. tests/support/release.ts says who has played what. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { type Client, openApp } from "../support/app.ts";
import { greedyGame } from "../support/flood.ts";
import { assertHolds } from "../support/holds.ts";
import { copyReleasedKv, RELEASE, RELEASE_FILES } from "../support/release.ts";
import { look, playOn, refusal, TABLES } from "../support/tables.ts";
import { download, progress, report, travelTo } from "./support.ts";

const EXPORT = JSON.parse(Deno.readTextFileSync(new URL("export.json", RELEASE_FILES)));

/** Fields that count time or connections, or tell only whether something changed. Claims are not answered for. */
const PASSING = ["version", "revision", "quietFor", "standInWait", "streams", "claim"];

const table = (name: keyof typeof RELEASE.tables) => `${TABLES}/${RELEASE.tables[name]}`;
const group = (name: keyof typeof RELEASE.groups) => `/api/groups/${RELEASE.groups[name]}`;

type Name = keyof typeof RELEASE.tokens;
type Group = { members: { name: string; you: boolean; week: { moves: number | null }[] }[] };

function releaseTest(name: string, run: (players: Record<Name, Client>) => Promise<void>) {
  Deno.test(`the second release: ${name}`, async () => {
    using _ = travelTo(RELEASE.savedAt);
    using kv = copyReleasedKv();
    using app = await openApp({ KV_PATH: kv.path });
    const players = Object.entries(RELEASE.tokens).map(([name, token]) => {
      const client = app.client();
      client.cookies.set("player", token);
      return [name, client];
    });
    await run(Object.fromEntries(players));
  });
}

/** A table stores which bot sits there, and names it by its place in the lineup. */
const withLineupNames = (answer: object) =>
  JSON.parse(JSON.stringify(answer).replaceAll('"Medium bot"', '"Bot 3"'));

/** Each member's moves from Monday to Wednesday. */
async function weekOf(client: Client, path: string) {
  const { members } = await client.json<Group>(path);
  return Object.fromEntries(
    members.map(({ name, week }) => [name, week.slice(0, 3).map((day) => day.moves)]),
  );
}

releaseTest("records, streaks, groups and tables answer as they did", async (players) => {
  for (const [name, answers] of Object.entries(RELEASE.answers)) {
    for (const [path, answer] of Object.entries(answers)) {
      const lasting = Object.fromEntries(
        Object.entries(withLineupNames(answer)).filter(([field]) => !PASSING.includes(field)),
      );
      assertHolds(await players[name as Name].json(path), lasting, `${name}: ${path}`);
    }
  }
  assertHolds(await download(players.ana), EXPORT.games);
});

releaseTest("its pages show what was stored", async ({ ana }) => {
  const stats = await ana.text("/stats");
  for (const text of ["longest 3 days", "Grade 1 puzzles"]) assertStringIncludes(stats, text);
  for (const id of Object.values(RELEASE.groups)) {
    assertStringIncludes(await ana.text(`/groups/${id}`), "Ben");
  }
  const list = await ana.text("/azool");
  for (const [name, id] of Object.entries(RELEASE.tables)) {
    assertStringIncludes(await ana.text(`/azool/tables/${id}`), "Ana");
    if (name !== "finished") assertStringIncludes(list, id);
  }
});

releaseTest("a streak and a group go on", async ({ ana, ben }) => {
  const game = greedyGame("/daily/2026-03-04");
  assertEquals((await report(ben, game)).daily?.streak, 3);
  assertEquals((await weekOf(ana, group("daily"))).Ben, [29, 25, game.moves.length]);
  await ben.json(`${group("challenge")}/leave`, {});
  assertHolds(await ana.json(group("challenge")), { members: [{ name: "Ana" }, { name: "Cy" }] });
});

releaseTest("its daily group closes the week that it was in", async ({ ana }) => {
  const { members } = await ana.json(group("daily"));
  using _ = travelTo("2026-03-11T12:00Z");
  const points = Object.fromEntries(
    members.filter(({ points }) => points).map(({ id, points }) => [id, points]),
  );
  assertEquals(Object.keys(points).length, 3);
  assertHolds(await ana.json(group("daily")), { news: true, closedWeek: { monday: "2026-03-02", points } });
});

releaseTest("the oldest wins of a long record count in a new group", async ({ ben }) => {
  const { id } = await ben.json<{ id: string }>("/api/groups", { title: "Work", name: "Ben" });
  assertEquals(await weekOf(ben, `/api/groups/${id}`), { Ben: [29, 25, null] });
  const games = await download(ben);
  assertEquals(games.length, 135);
  assertHolds(games.slice(0, 2), [2, 3].map((day) => ({ board: `/daily/2026-03-0${day}`, won: true })));
});

releaseTest("a merge under way finishes, with the phone's streak, puzzle and groups", async (players) => {
  const { ana, cy, cyPhone } = players;
  assertEquals((await download(cy)).length, 264);
  while (!(await cyPhone.json<{ done: boolean }>("/api/merge", {})).done);
  for (const device of [cy, cyPhone]) {
    assertHolds(await progress(device), { level: 5, played: 264 });
    assertHolds(await device.json("/api/puzzles"), { solved: { 1: ["phone"] } });
    assertHolds(await device.json("/api/daily/2026-03-03"), { streak: 2, counted: true });
    assertHolds(await device.json("/api/groups"), { groups: [{ members: 3 }, { members: 3 }] });
    assertEquals((await download(device)).length, 264);
  }
  assertEquals((await weekOf(ana, group("daily"))).Cy, [null, 25, 30]);
});

releaseTest("its tables play to the end, and enter the records", async ({ ana, ben, heir }) => {
  assertHolds(await ben.json(`${table("finished")}/rematch`, {}), { id: RELEASE.tables.rematch });
  for (const name of ["relaxed", "rematch", "claimed"] as const) await playOn([ana, ben], table(name));
  await playOn([ana, heir], table("handedOver"));
  await playOn([ana], table("resigned"));

  const [anas, bens, heirs] = await Promise.all(
    [ana, ben, heir].map(async (player) => (await download(player)).filter(({ kind }) => kind === "azool")),
  );
  assertEquals([anas.length, heirs.length], [7, 1]);
  assertHolds(anas.at(-1), { seat: 0, resigned: [1] });
  assertHolds(bens, [{ seat: 1 }, { seat: 1, won: false, resigned: [1] }, {}, {}, {}]);
});

releaseTest("where the only opponent had resigned, leaving records a win", async ({ ana }) => {
  assertHolds(await look(ana, table("resigned")), { winner: 0, absences: [{ seat: 1 }] });
  await ana.json(`${table("resigned")}/leave`, {});
  assertHolds((await download(ana)).at(-1), { kind: "azool", won: true, resigned: [1] });
});

releaseTest("a seat is its holder's alone, whoever once held it or asked for it", async (players) => {
  const { ana, ben, claimant } = players;
  for (const [name, outsider] of [["handedOver", ben], ["claimed", claimant]] as const) {
    const { seat, version } = await look(outsider, table(name));
    assertEquals(seat, null);
    assertEquals(await refusal(outsider.post(`${table(name)}/take-back`)), "403 not_seated");
    assertEquals((await look(ana, table(name))).version, version);
  }
});

releaseTest("a deleted record leaves its groups and its seats", async ({ ana, ben }) => {
  assertEquals((await ben.submit("/stats/delete", { confirm: "delete" })).status, 303);
  for (const name of ["daily", "challenge"] as const) {
    assertHolds(await ana.json(group(name)), { members: [{ name: "Ana" }, { name: "Cy" }] });
  }
  assertHolds(await look(ana, table("relaxed")), { seats: [{ kind: "human" }, { kind: "bot" }] });
  assertEquals(await download(ben), []);
});

Deno.test("the second release: its export restores", async () => {
  using _ = travelTo(RELEASE.savedAt);
  using app = await openApp();
  const me = app.client();
  assertHolds(await me.json("/api/restore", EXPORT), { added: 15, known: 0, refused: [] });
  assertHolds(await download(me), EXPORT.games);
  for (const path of ["/api/progress", "/api/puzzles"] as const) {
    assertHolds(await me.json(path), RELEASE.answers.ana[path]);
  }
  assertHolds(await me.json("/api/daily/2026-03-04"), { streak: 3 });
});
