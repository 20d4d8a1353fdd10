import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { LINEUP } from "../../../engine/azool/bots/names.ts";
import { TILE_NAMES } from "../../../engine/azool/tiles.ts";
import { guessSeats, parseSetup, seatNames, setupLink } from "../../../engine/azool/setup.ts";
import { openApp } from "../../support/app.ts";
import { azoolGame } from "../support.ts";
import { gameUntil } from "../../e2e/azool/support.ts";

const setupAt = (path: string) => parseSetup(new URL(path, "http://localhost"));

Deno.test("a set-up survives its link, and its seats survive a record's names", () => {
  const seat = fc.tuple(fc.constantFrom("human", ...LINEUP), fc.string({ unit: "binary", maxLength: 12 }));
  fc.assert(
    fc.property(fc.array(seat, { minLength: 2, maxLength: 4 }), (seats) => {
      const typed = {
        seats: seats.map(([kind]) => kind),
        names: seats.map(([, name]) => name),
        seed: "otter",
      };
      const setup = setupAt(setupLink(typed));
      assertEquals(setup.seats, typed.seats);
      assertEquals(setupAt(setupLink(setup)), setup);
      assertEquals(
        { ...guessSeats(seats.length, seatNames(setup.seats, setup.names)), seed: "otter" },
        setup,
      );
    }),
    { seed: 1 },
  );
});

Deno.test("seats without a name are told apart", () => {
  assertEquals(seatNames(["human", "hard"]), ["You", "Bot 10"]);
  assertEquals(
    seatNames(["easy", "human", "bot1", "human"], ["", "Ann"]),
    ["Bot 1 (1)", "Ann", "Bot 1 (2)", "Player 4"],
  );
});

Deno.test("the form and a link without a seed lead to a new game's own address", async () => {
  using app = await openApp();
  const target = async (path: string) => (await app.client().fetch(path)).headers.get("location")!;
  assertMatch(
    await target(
      "/azool/play?players=3&seat1=human&name1=+Zo%C3%AB++B+&seat2=hard&name2=x&seat3=human&seat4=easy",
    ),
    /^\/azool\/play\/human-hard-human\/\w{7}\?name1=Zo%C3%AB\+B$/,
  );
  assertNotEquals(await target("/azool/play/human-easy"), await target("/azool/play/human-easy"));
  assertEquals(await target("/azool/play/Human-Easy/Otter."), "/azool/play/human-easy/otter");
});

Deno.test("the server draws the seed's opening deal, and names as text", async () => {
  using app = await openApp();
  const html = await app.client().text(
    "/azool/play/human-easy-hard/otter?name1=%3C/script%3E%3Cimg+src%3Dx%3E",
  );
  const drawn = [...html.matchAll(/data-pick="(\d)-(\d)"/g)].map((
    [, from, color],
  ) => [+from, TILE_NAMES[+color]]);
  const { factories } = gameUntil(3, () => true).record.rounds[0];
  assertEquals(drawn, factories.flatMap((tiles, from) => tiles.map((tile) => [from, tile])));
  assert(!html.includes("<img src=x"));
  assertEquals(await app.dump(), []);
});

Deno.test("a wrong address is refused with its cause", async () => {
  using app = await openApp();
  for (
    const [path, cause] of [
      ["/azool/play/human/otter", "2 to 4 players, not 1"],
      ["/azool/play/easy-easy-easy-easy-easy/otter", "2 to 4 players, not 5"],
      ["/azool/play/human-genius/otter", "human, easy, medium or hard"],
      ["/azool/play/human-easy/a_b", "A seed is 1 to 64"],
      ["/azool/play?players=many", "2 to 4"],
      ["/azool/play?players=99999999999", "2 to 4"],
      [`/azool/play/human-easy/otter?name1=${"x".repeat(101)}`, "at most 100 characters"],
      [`/azool/games/${"0".repeat(32)}`, "no such game"],
    ]
  ) {
    const res = await app.client().fetch(path);
    assert(res.status >= 400 && res.status < 500, `${path} answered ${res.status}`);
    assertStringIncludes(await res.text(), cause);
  }
});

Deno.test("bots are on one scale on every page, whatever a link or a stored game calls them", async () => {
  using app = await openApp();
  const me = app.client(), { record } = azoolGame("otter", 3, ["Ann", "Easy bot", "Hard bot"]);
  const game = await me.json("/api/azool/results", { record, seats: ["human", "easy", "hard"] });
  const table = await me.json("/api/azool/tables", { seats: ["human", "medium", "human"] });
  for (
    const [path, name] of [
      ["/azool", "Bot 10"],
      ["/azool/play/human-hard/otter", "Bot 10"],
      ["/stats", "Bot 1, Bot 10"],
      [`/azool/games/${game.id}`, "Bot 10"],
      [`/azool/tables/${table.id}`, "Bot 3"],
    ]
  ) {
    const page = await me.text(path);
    assertStringIncludes(page, name);
    assertEquals(/(easy|medium|hard) bot|>(easy|medium|hard)</i.exec(page)?.[0], undefined, path);
  }
  assertEquals(guessSeats(3, ["Easy bot 2", "Medium bot", "Hard bot"]).seats, ["bot1", "bot3", "bot10"]);
});

Deno.test("the set-up page starts games from its one card, and from no link", async () => {
  using app = await openApp();
  const page = await app.client().text("/azool");
  const card = /<section class="az-setup.*?<\/section>/s.exec(page)![0];
  assertStringIncludes(card, 'action="/azool/play"');
  assertEquals(/"\/azool\/(play|tables)/.exec(page.replace(card, "")), null);
});
