/** A request that succeeds, for each method of each route, with the state that it needs already in KV. */
import { secretDealer } from "../../../engine/azool/deal.ts";
import { loadGame, playMove } from "../../../engine/azool/game.ts";
import { dayPosition } from "../../../engine/azool/practice/stock.ts";
import { fromWrittenMove } from "../../../engine/azool/transcript.ts";
import { REACTIONS } from "../../../engine/tables/reactions.ts";
import { dateOf } from "../../../engine/flood/path.ts";
import { type Client, IDLE_PUSH_ORIGIN, type TestApp } from "../../support/app.ts";
import { Authenticator, withPasskey } from "../../support/authenticator.ts";
import { SEED, WON } from "../../support/duel.ts";
import { greedyGame } from "../../support/flood.ts";
import { Inbox } from "../../support/push.ts";
import { alterTable, look, openTable, sensibleMove } from "../../support/tables.ts";
import { azoolGame, exportedGames, invite, link, report, restore, smallGame, withGames } from "../support.ts";
import { pathOf, ROUTES } from "./routes.ts";

export interface Call {
  path: string;
  /** At most one of these. */
  query?: Record<string, string>;
  json?: object;
  form?: Record<string, string>;
}

export interface Example {
  /** Such as "POST /api/results". */
  name: string;
  /** `me` will send the call. */
  prepare(me: Client, app: TestApp): Call | Promise<Call>;
}

export function send(client: Client, name: string, { path, query, json, form }: Call): Promise<Response> {
  if (name.startsWith("GET ")) return client.fetch(query ? `${path}?${new URLSearchParams(query)}` : path);
  if (!form) return client.post(path, json);
  // Of the two encodings, this one fits more combining marks in a body.
  const body = new FormData();
  for (const [field, text] of Object.entries(form)) body.set(field, text);
  return client.fetch(path, { method: "POST", body });
}

const AZOOL_RESULT = { record: azoolGame("otter", 2, ["Ann", "Ben"]).record, seats: ["human", "easy"] };
const today = (): string => dateOf(Date.now());

/** Daily games touch the most rows. */
const DAILY_GAMES = exportedGames(100).map((game, day) => {
  const playedAt = Date.UTC(2026, 0, 1 + day);
  return { ...game, ...greedyGame(`/daily/${dateOf(playedAt)}`), playedAt, streak: true };
});

function lastMove(board: string): Call {
  const { moves } = greedyGame(board);
  return { path: board, form: { moves, undos: "1" } };
}

/** Leaves `me` with `left` games that are still to be merged. */
async function beginMerge(me: Client, app: TestApp, left: number): Promise<void> {
  const guest = await withGames(app, 250 + left);
  await link(me, guest);
}

async function keyToMergeWith(me: Client, app: TestApp): Promise<{ key: string }> {
  await report(me, smallGame(0));
  return app.client().json("/api/recovery", {});
}

const waitingTable = (host: Client): Promise<string> => openTable([host], ["human", "human", "human"]);
const pageOf = (table: string): string => table.replace("/api", "");

async function duelPage(host: Client): Promise<string> {
  const { id } = await host.json<{ id: string }>("/api/duel/tables", {
    seats: ["human", "human"],
    name: "Ana",
  });
  return `/duel/tables/${id}`;
}

async function tableWithAbsentee(me: Client, app: TestApp): Promise<string> {
  const table = await openTable([me, app.client()]);
  const seen = await look(me, table);
  if (seen.turn === 0) await me.json(`${table}/moves`, { version: seen.version, move: sensibleMove(seen) });
  await alterTable(app.services.kv, table, () => ({ turnSince: 0 }));
  return table;
}

/** The costliest move is the one that ends a game, and so adds it to four records. */
async function lastMoveAtTable(me: Client, app: TestApp): Promise<Call> {
  const players = [app.client(), app.client(), app.client(), app.client()];
  const table = await openTable(players), path = `${table}/moves`;
  for (let seen = await look(players[0], table);;) {
    const json = { version: seen.version, move: sensibleMove(seen) }, mover = players[seen.turn];
    if (
      playMove(loadGame(seen.record), fromWrittenMove(json.move), secretDealer).game.state.phase === "over"
    ) {
      me.cookies.set("player", mover.cookies.get("player")!);
      return { path, json };
    }
    seen = await mover.json(path, json);
  }
}

async function newGroup(founder: Client, members: Client[] = []): Promise<string> {
  const { id } = await founder.json<{ id: string }>("/api/groups", { title: "Class", name: "Ann" });
  for (const [i, member] of members.entries()) {
    await member.json(`/api/groups/${id}/join`, { name: `Pupil ${i}` });
  }
  for (const player of [founder, ...members]) await report(player, greedyGame(`/daily/${today()}`));
  return `/groups/${id}`;
}

async function invitedTable(me: Client, app: TestApp): Promise<string> {
  const host = app.client(), group = (await newGroup(host, [me])).split("/").at(-1);
  const { id } = await host.json<{ id: string }>("/api/azool/tables", { group, members: [1] });
  return `/api/azool/tables/${id}`;
}

const strangers = (app: TestApp): Client[] => Array.from({ length: 12 }, () => app.client());

async function withGroups(me: Client, path: string): Promise<Call> {
  for (let groups = 0; groups < 3; groups++) await newGroup(me);
  return { path };
}

const subscribing = (): object => ({ subscription: new Inbox(IDLE_PUSH_ORIGIN).subscription });

const PREPARED: Record<string, Example["prepare"]> = {
  "GET /level/[level]/[seed]": () => ({
    path: "/level/7/otter",
    query: { moves: "1", undos: "1", beat: "9", replay: greedyGame("/level/7/otter").moves },
  }),
  "GET /play": () => ({ path: "/play", query: { width: "5", height: "5", colors: "4", start: "c" } }),
  "GET /azool/play": () => ({ path: "/azool/play", query: { players: "2", seat1: "human", name1: "Ann" } }),
  "GET /stats": async (me) => {
    await restore(me, exportedGames(30));
    return { path: "/stats", query: { done: "linked", older: `1-${"0".repeat(32)}` } };
  },
  "GET /api/export": async (me) => {
    await restore(me, exportedGames(150));
    return { path: "/api/export" };
  },
  "GET /azool/games/[id]": async (me) => ({
    path: `/azool/games/${(await me.json<{ id: string }>("/api/azool/results", AZOOL_RESULT)).id}`,
  }),

  "POST /api/results": () => ({
    path: "/api/results",
    json: { ...greedyGame(`/daily/${today()}`), playedAt: today() },
  }),
  "POST /api/help": () => ({ path: "/api/help", json: { board: "/level/7/otter" } }),
  "POST /level/[level]/[seed]": () => lastMove("/level/7/otter"),
  "POST /play/[shape]/[seed]": () => lastMove("/play/3x2-4-tl/otter"),
  "POST /board/[shape]/[cells]": () => lastMove("/board/3x2-4-tl/012301"),
  "POST /daily/[date]": () => lastMove(`/daily/${today()}`),
  "POST /puzzle/[grade]/[seed]": () => lastMove("/puzzle/1/otter"),
  "POST /import": () => ({ path: "/import", form: { text: "012\n301" } }),
  async "POST /api/azool/reviews"(me) {
    await me.json("/api/azool/results", AZOOL_RESULT);
    return { path: "/api/azool/reviews", json: { record: AZOOL_RESULT.record, seat: 0, lossPerMove: 1.5 } };
  },
  "POST /api/azool/results": () => ({ path: "/api/azool/results", json: AZOOL_RESULT }),
  "GET /azool/practice": () => ({ path: "/azool/practice", query: { position: dayPosition("2026-01-01") } }),
  "POST /api/azool/practice/tries": () => ({
    path: "/api/azool/practice/tries",
    json: { position: dayPosition("2026-01-01"), move: null },
  }),
  "POST /api/azool/practice/mistakes": () => ({
    path: "/api/azool/practice/mistakes",
    json: { positions: [dayPosition("2026-01-01")] },
  }),

  "POST /api/restore": () => ({
    path: "/api/restore",
    json: { format: "color-match", version: 1, games: DAILY_GAMES },
  }),
  "POST /link": () => ({ path: "/link", form: { action: "create" } }),
  "GET /link/[secret]": async (_me, app) => ({ path: (await invite(app.client())).path }),
  "POST /link/[secret]": async (me, app) => {
    await report(me, smallGame(0));
    const { path, code } = await invite(app.client());
    return { path, form: { code } };
  },
  "POST /api/merge": async (me, app) => {
    await beginMerge(me, app, 250);
    return { path: "/api/merge" };
  },
  "POST /stats/merge": async (me, app) => {
    await beginMerge(me, app, 1);
    return { path: "/stats/merge", form: {} };
  },
  "POST /api/sign-in": async (me, app) => ({ path: "/api/sign-in", json: await keyToMergeWith(me, app) }),
  "POST /sign-in": async (me, app) => ({ path: "/sign-in", form: await keyToMergeWith(me, app) }),
  "POST /api/push": () => ({ path: "/api/push", json: subscribing() }),
  "POST /api/push/reminder": async (me) => {
    await me.json("/api/push", subscribing());
    return { path: "/api/push/reminder", json: { hour: 9 } };
  },
  "POST /api/player": () => ({ path: "/api/player", json: { palette: "soft" } }),
  "POST /settings": () => ({ path: "/settings", form: { lang: "en" } }),
  "POST /player": () => ({ path: "/player", form: { remove: "key", handle: "0" } }),
  "POST /player/recovery": () => ({ path: "/player/recovery", form: { ticket: "0.0" } }),
  "POST /api/passkeys/options": () => ({ path: "/api/passkeys/options", json: { to: "make" } }),
  "POST /api/passkeys": async (me) => ({ path: "/api/passkeys", json: await new Authenticator().create(me) }),
  "POST /api/passkeys/sign-in": async (me, app) => {
    const authenticator = await withPasskey(app.client());
    await report(me, smallGame(0));
    return { path: "/api/passkeys/sign-in", json: await authenticator.sign(me) };
  },
  "POST /stats/sign-out": () => ({ path: "/stats/sign-out", form: {} }),
  "POST /stats/delete": async (me) => {
    await restore(me, exportedGames(30));
    await waitingTable(me);
    return { path: "/stats/delete", form: { confirm: "delete" } };
  },

  "GET /azool": async (me) => {
    for (let tables = 0; tables < 5; tables++) await waitingTable(me);
    return { path: "/azool" };
  },
  "POST /api/azool/tables": () => ({
    path: "/api/azool/tables",
    json: { seats: ["human", "human"], name: "Ann" },
  }),
  "POST /azool/tables": () => ({ path: "/azool/tables", form: { seats: "human", name: "Ann" } }),
  "GET /azool/tables/[id]": async (me) => ({ path: pageOf(await waitingTable(me)) }),
  "POST /azool/tables/[id]": async (_me, app) => ({
    path: pageOf(await waitingTable(app.client())),
    form: { name: "Ben" },
  }),
  "GET /api/azool/tables/[id]": async (me) => ({ path: await waitingTable(me) }),
  "GET /api/azool/tables/[id]/events": async (me) => ({ path: `${await waitingTable(me)}/events` }),
  "POST /api/azool/tables/[id]/join": async (_me, app) => ({
    path: `${await waitingTable(app.client())}/join`,
    json: { name: "Ben" },
  }),
  "POST /api/azool/tables/[id]/bots": async (me) => ({
    path: `${await waitingTable(me)}/bots`,
    json: { bot: "easy" },
  }),
  "POST /api/azool/tables/[id]/free": async (me) => ({
    path: `${await openTable([me], ["human", "easy", "human"])}/free`,
    json: { seat: 1 },
  }),
  "POST /api/azool/tables/[id]/accept": async (me, app) => ({
    path: `${await invitedTable(me, app)}/accept`,
  }),
  "POST /api/azool/tables/[id]/decline": async (me, app) => ({
    path: `${await invitedTable(me, app)}/decline`,
  }),
  "POST /api/azool/tables/[id]/leave": async (me) => ({ path: `${await waitingTable(me)}/leave` }),
  "POST /api/azool/tables/[id]/moves": lastMoveAtTable,
  "POST /api/azool/tables/[id]/stand-in": async (me, app) => ({
    path: `${await tableWithAbsentee(me, app)}/stand-in`,
  }),
  "POST /api/azool/tables/[id]/take-back": async (me, app) => ({
    path: `${await openTable([me, app.client()])}/take-back`,
  }),
  "POST /api/azool/tables/[id]/rematch": async (me, app) => {
    const table = await openTable([me, app.client(), app.client(), app.client()]);
    await alterTable(app.services.kv, table, () => ({ status: "finished" }));
    return { path: `${table}/rematch` };
  },
  "POST /api/azool/tables/[id]/react": async (me, app) => ({
    path: `${await openTable([me, app.client()])}/react`,
    json: { reaction: REACTIONS[0] },
  }),

  "GET /duel/play": () => ({ path: "/duel/play/human-human/otter", query: { name1: "Ann" } }),
  "GET /duel/review/[seed]": () => ({
    path: `/duel/review/${SEED}`,
    query: { moves: WON, you: "0", name2: "Ben", bot: "2" },
  }),
  "POST /api/duel/results": () => ({
    path: "/api/duel/results",
    json: { seed: SEED, moves: WON, seats: ["human", "bot2"], names: ["Ann", ""] },
  }),
  "POST /duel/tables": () => ({ path: "/duel/tables", form: { seats: "human", name: "Ann" } }),
  "GET /duel/tables/[id]": async (me) => ({ path: await duelPage(me) }),
  "POST /duel/tables/[id]": async (_me, app) => ({
    path: await duelPage(app.client()),
    form: { name: "Ben" },
  }),

  "POST /api/groups": () => ({
    path: "/api/groups",
    json: { title: "Class", name: "Ann", board: "/level/7/otter" },
  }),
  "GET /groups/new": () => ({ path: "/groups/new", query: { board: "/level/7/otter" } }),
  "POST /groups/new": () => ({ path: "/groups/new", form: { title: "Class", name: "Ann" } }),
  "GET /groups": (me) => withGroups(me, "/groups"),
  "GET /api/groups": (me) => withGroups(me, "/api/groups"),
  "GET /groups/[id]": async (me, app) => ({
    path: await newGroup(me, strangers(app)),
    query: { date: today() },
  }),
  "GET /api/groups/[id]": async (me, app) => ({ path: `/api${await newGroup(me, strangers(app))}` }),
  "GET /groups/[id]/replays": async (me, app) => ({ path: `${await newGroup(me, [app.client()])}/replays` }),
  "GET /groups/[id]/play": async (me, app) => ({ path: `${await newGroup(me, [app.client()])}/play` }),
  "POST /groups/[id]/play": async (me, app) => ({
    path: `${await newGroup(me, [app.client()])}/play`,
    form: { game: "azool", members: "1" },
  }),
  "POST /groups/[id]": async (_me, app) => ({
    path: await newGroup(app.client()),
    form: { action: "join", name: "Ben" },
  }),
  "POST /api/groups/[id]/[action]": async (_me, app) => ({
    path: `/api${await newGroup(app.client())}/join`,
    json: { name: "Ben" },
  }),
};

/** A route with no entry above is asked for as `pathOf` names it, with nothing in its body. */
export const EXAMPLES: Example[] = ROUTES.flatMap((route) =>
  [...new Set(route.methods)].map((method) => {
    const name = `${method} ${route.pattern}`;
    return { name, prepare: PREPARED[name] ?? (() => ({ path: pathOf(route) })) };
  })
);
