import { assertEquals } from "@std/assert";
import { dateIn, minutesToMidnight, mondayOf } from "../../../engine/flood/daily.ts";

Deno.test("the wait for the next daily board rounds up to a minute, and allows for a change of the clocks", () => {
  const cases = [
    ["UTC", "2026-12-25T00:00:00Z", 24 * 60],
    ["UTC", "2026-12-25T18:47:30Z", 5 * 60 + 13],
    ["UTC", "2026-12-25T23:59:59Z", 1],
    ["Asia/Kathmandu", "2026-12-25T23:00+05:45", 1 * 60],
    ["America/St_Johns", "2026-12-25T23:30-03:30", 30],
    ["Europe/Berlin", "2026-03-29T00:30+01:00", 22 * 60 + 30],
    ["Europe/Berlin", "2026-10-25T00:30+02:00", 24 * 60 + 30],
  ] as const;
  for (const [zone, time, wait] of cases) {
    assertEquals(minutesToMidnight(zone, Date.parse(time)), wait, `${zone} ${time}`);
    assertEquals(dateIn(zone, Date.parse(time)), time.slice(0, 10));
  }
});

Deno.test("a week begins on Monday", () => {
  assertEquals(["2026-12-27", "2026-12-28", "2027-01-03"].map(mondayOf), [
    "2026-12-21",
    "2026-12-28",
    "2026-12-28",
  ]);
});
