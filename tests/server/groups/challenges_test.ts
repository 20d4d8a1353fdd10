import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { openApp } from "../../support/app.ts";
import { report, slower } from "../support.ts";
import { found, GAME, joined, list, pageOf } from "./support.ts";

const N = GAME.moves.length;
const FORM = `/groups/new?board=${GAME.board}`;

Deno.test("the form shows the count that a challenge sends: the first win, and not a better retry", async () => {
  using app = await openApp();
  const ada = app.client();
  assertStringIncludes(await ada.text(FORM), "no saved win");
  for (const game of [slower(GAME, 6), GAME]) await report(ada, game);
  assertStringIncludes(await ada.text(FORM), `Your score: ${N + 6} moves<`);
  assertStringIncludes(await app.client().text(pageOf(await found(ada, "Ada"))), `beat ${N + 6} moves.`);
});

Deno.test("a count made with help is marked wherever a challenge shows it", async () => {
  using app = await openApp();
  const ada = app.client();
  await report(ada, { ...GAME, assisted: true });
  assertStringIncludes(await ada.text(FORM), `Your score: ${N} moves, with help`);
  const group = await found(ada, "Ada"), marked = `${N} moves (made with help)`;
  const invitation = await app.client().text(pageOf(group));
  for (const words of [`Ada challenges you to beat ${marked}`, `Challenge: beat ${marked}`, ">with help<"]) {
    assertStringIncludes(invitation, words);
  }
  const bo = await joined(app, group, "Bo"), page = await bo.text(pageOf(group));
  assertStringIncludes(page, `leads with ${marked}`);
  assertStringIncludes(page, `${GAME.board}?beat=${N}&amp;with=help"`);
  assertStringIncludes(await bo.text(`${GAME.board}?beat=${N}&with=help`), `can you beat ${marked}?`);
});

Deno.test("a challenge whose setter has gone names no setter", async () => {
  for (const way of ["leave", "delete"]) {
    using app = await openApp();
    const ada = app.client(), group = await found(ada, "Ada"), bo = await joined(app, group, "Bo");
    assertMatch(await bo.text("/groups"), /Challenge by Ada/);
    await (way === "leave" ? ada.post(`${group}/leave`) : ada.submit("/stats/delete", { confirm: "delete" }));
    assertEquals((await list(bo)).groups[0].setter, undefined);
    for (const page of [await bo.text("/groups"), await app.client().text(pageOf(group))]) {
      assert(!/Challenge by|challenges you/.test(page), way);
    }
  }
});

Deno.test("a challenge won by forms leads to its own name form, whatever was opened since", async () => {
  using app = await openApp();
  const group = await found(app.client(), "Ada"), other = await found(app.client(), "Cy"), bo = app.client();
  const fieldsOf = (page: string) => {
    const [form] = /<form class="colors".*?<\/form>/s.exec(page)!;
    return Object.fromEntries(
      [...form.matchAll(/type="hidden" name="(\w+)" value="(\w+)"/g)].map((m) => m.slice(1)),
    );
  };
  let page = await bo.text(pageOf(group));
  await bo.text(pageOf(other));
  page = await bo.text(
    `${GAME.board}?${new URLSearchParams({ ...fieldsOf(page), moves: GAME.moves.slice(0, -1) })}`,
  );
  page = await (await bo.submit(GAME.board, { ...fieldsOf(page), moves: GAME.moves })).text();
  assertMatch(page, new RegExp(`data-outcome="won".*action="${pageOf(group)}".*name="name"`, "s"));
  assert(!bo.cookies.has("invited"));
});
