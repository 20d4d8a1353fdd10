import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { DAY_MS, HOUR_MS, offsetIn } from "../../../engine/flood/daily.ts";
import { nextReminder } from "../../../engine/player/alerts.ts";
import { sendReminders } from "../../../server/player/alerts/reminders.ts";
import { Db } from "../../../store/db.ts";
import { metered } from "../../../store/metered.ts";
import { greedyGame } from "../../support/flood.ts";
import { report, smallGame, travelTo } from "../support.ts";
import { openAlerts } from "./alerts.ts";

async function openReminders() {
  const clock = travelTo("2026-06-01T00:00Z"), site = await openAlerts(), { kv, alerts } = site.app.services;
  return {
    app: site.app,
    async player(hour: number, zone = "UTC") {
      const client = site.app.client();
      client.cookies.set("tz", zone);
      const inbox = await site.push.subscribe(client);
      await client.json("/api/push/reminder", { hour });
      return { client, inbox };
    },
    /** As two instances would, both at once. */
    async runAt(time: string) {
      travelTo(time);
      await Promise.all([new Db(kv), new Db(kv)].map((db) => sendReminders(db, alerts)));
    },
    async [Symbol.asyncDispose]() {
      await site[Symbol.asyncDispose]();
      clock[Symbol.dispose]();
    },
  };
}

Deno.test("a reminder comes once a day, at the player's hour in their zone, unless they have played", async () => {
  await using site = await openReminders();
  const { client, inbox } = await site.player(20, "Asia/Kolkata");
  const paths = () => inbox.deliveries.splice(0).map(({ alert }) => alert.path);
  await site.runAt("2026-06-01T14:01Z");
  assertEquals(paths(), []);
  for (const time of ["14:31", "14:32", "15:01"]) await site.runAt(`2026-06-01T${time}Z`);
  // It is worth nothing after midnight.
  assertEquals(inbox.deliveries[0].headers.get("ttl"), String(239 * 60));
  assertEquals(paths(), ["/daily/2026-06-01"]);

  await report(client, greedyGame("/daily/2026-06-01"));
  await site.runAt("2026-06-02T05:01Z");
  await report(client, greedyGame("/daily/2026-06-02"));
  await site.runAt("2026-06-02T14:31Z");
  assertEquals(paths(), []);
  await site.runAt("2026-06-03T14:31Z");
  assertEquals(inbox.deliveries[0].alert.body, "Win it to keep your streak of 2 days.");
  assertEquals(paths(), ["/daily/2026-06-03"]);
  // The server was down from before the hour until the next morning.
  await site.runAt("2026-06-05T03:01Z");
  await site.runAt("2026-06-05T14:31Z");
  assertEquals(paths(), ["/daily/2026-06-05"]);
});

Deno.test("a reminder follows a change of hour or zone, and ends with the choice or the record", async () => {
  await using site = await openReminders();
  const players = await Promise.all([9, 9, 9, 9].map((hour) => site.player(hour)));
  const [later, traveler, never, deleted] = players.map(({ client }) => client);
  await later.json("/api/push/reminder", { hour: 13 });
  traveler.cookies.set("tz", "America/New_York");
  await report(traveler, smallGame(0));
  await never.json("/api/push/reminder", { hour: null });
  await deleted.submit("/stats/delete", { confirm: "delete" });
  const told = () => players.map(({ inbox }) => inbox.take().length);
  await site.runAt("2026-06-01T09:01Z");
  assertEquals(told(), [0, 0, 0, 0]);
  await site.runAt("2026-06-01T13:01Z");
  assertEquals(told(), [1, 1, 0, 0]);
  assertEquals((await site.app.dump()).filter(({ key }) => key[1] === "reminder").length, 2);
});

Deno.test("a run reads no player who is not due, and reaches all who are", async () => {
  await using site = await openReminders();
  const players = await Promise.all(Array.from({ length: 25 }, () => site.player(9)));
  const { db, alerts } = site.app.services, uses: string[] = [];
  const meter = {
    read: () => uses.push("read"),
    listed: () => uses.push("list"),
    committed: () => uses.push("commit"),
  };
  await sendReminders(metered(db, meter, () => {}), alerts);
  assertEquals(uses, ["list"]);
  await site.runAt("2026-06-01T09:01Z");
  assertEquals(players.map(({ inbox }) => inbox.take().length), new Array(25).fill(1));
});

Deno.test("reminders fall on their hour and a day apart, also when the clocks change", () => {
  const next = (hour: number, now: string) =>
    new Date(nextReminder({ hour, zone: "Europe/Paris" }, Date.parse(now))).toISOString();
  assertEquals(next(2, "2026-03-28T12:00Z"), "2026-03-29T01:00:00.000Z");
  assertEquals(next(2, "2026-10-25T00:00Z"), "2026-10-26T01:00:00.000Z");

  const zones = fc.constantFrom(
    "America/Santiago",
    "Australia/Lord_Howe",
    "Pacific/Kiritimati",
    "Etc/GMT+12",
  );
  const times = fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2027, 0) });
  fc.assert(
    fc.property(zones, fc.nat(23), times, (zone, hour, now) => {
      const due = nextReminder({ hour, zone }, now), gap = nextReminder({ hour, zone }, due) - due;
      const late = (due + offsetIn(zone, due)) % DAY_MS - hour * HOUR_MS;
      assert(due > now && late >= 0 && late <= HOUR_MS && Math.abs(gap - DAY_MS) <= HOUR_MS);
    }),
    { seed: 1, numRuns: 500 },
  );
});
