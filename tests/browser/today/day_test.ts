import { assertEquals } from "@std/assert";
import { followDay, playerDay, setClock } from "../../../browser/today/day.ts";
import { travelTo } from "../../server/support.ts";
import { openApp } from "../../support/app.ts";
import { Device, until } from "../../support/device.ts";

/** Makes the device name `zone` as its own. */
function inZone(zone: string | undefined): Disposable {
  const { prototype } = Intl.DateTimeFormat, real = prototype.resolvedOptions;
  prototype.resolvedOptions = function () {
    return { ...real.call(this), timeZone: zone! };
  };
  return { [Symbol.dispose]: () => prototype.resolvedOptions = real };
}

Deno.test("a zone that cannot be used is UTC", () => {
  using _time = travelTo("2026-12-29T22:18Z");
  const cases = [["Asia/Tokyo", "2026-12-30"], ["Etc/Unknown", "2026-12-29"], ["", "2026-12-29"]];
  for (const [zone, date] of [...cases, [undefined, "2026-12-29"]]) {
    using _zone = inZone(zone);
    assertEquals(playerDay().date, date, zone);
  }
});

Deno.test("the day follows the server's clock past midnight, and a journey made out of sight", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  using _home = inZone("Europe/Paris");
  using cleanup = new DisposableStack();
  let date = "";
  setClock(Date.parse("2026-03-01T22:59:59.950Z"));
  cleanup.defer(followDay((day) => date = day.date));
  await until(() => date === "2026-03-02");

  device.setVisible(false);
  using _away = inZone("America/Lima");
  device.setVisible(true);
  await until(() => date === "2026-03-01");
  assertEquals(decodeURIComponent(device.client.cookies.get("tz")!), "America/Lima");
});
