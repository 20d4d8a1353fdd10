import { assert, assertStringIncludes } from "@std/assert";
import { openApp } from "../../support/app.ts";
import { azoolGame } from "../support.ts";

Deno.test("a direction override in a posted record's names reaches neither Stats nor the game's page", async () => {
  using app = await openApp();
  const ana = app.client();
  const { record } = azoolGame("otter", 2, ["Ana", "\u202eBen\u2067"]);
  await ana.json("/api/azool/results", { record, seats: ["human", "human"] });
  const stats = await ana.text("/stats");
  assertStringIncludes(stats, "against Ben");
  const game = await ana.text(/\/azool\/games\/\w+/.exec(stats)![0]);
  assertStringIncludes(game, "Ben");
  assert(!/\p{Bidi_Control}/u.test(stats + game));
});
