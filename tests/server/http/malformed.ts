/** Seeded requests that are wrong in their path, query, headers or body. None may be stored. */
import { type Random, seededRandom } from "../../../engine/random.ts";
import type { Client } from "../../support/app.ts";
import { pathOf, ROUTES } from "./routes.ts";
import { azoolGame, exportedGames, smallGame } from "../support.ts";

/** Only there to end a run that hangs. */
const HANG_MS = 30_000;

// deno-fmt-ignore
const TEXTS = [
  "", " ", "-1", "1e9", "NaN", "9".repeat(400), "1".repeat(2001), "x_".repeat(2000), "%", "%zz", "%00", "%c0%af",
  "\0", "\r\n", "\ud800", "😀", "٣", "<script>", "__proto__", "constructor", "../..", "a/b/c", "\\", "41x41-11-q",
  "2x2-2-s99", "2026-02-30", "9999-99-99", "null", "[]", '"',
];
const VALUES: unknown[] = [...TEXTS, -1, -0.5, {}, [[]], [null], { length: 1e9 }, { toString: 1 }];
// deno-fmt-ignore
const FIELDS = [
  "board", "moves", "move", "replay", "beat", "review", "undos", "older", "newer", "done", "code", "action", "confirm",
  "seats", "players", "version", "record", "games", "size", "width", "colors", "start", "__proto__",
];
// deno-fmt-ignore
const HEADERS = [
  "cookie", "origin", "content-type", "accept-encoding", "x-forwarded-for", "x-forwarded-host", "if-none-match",
  "last-event-id", "range",
];
const METHODS = ["GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS", "PATCH"];

/** Asking for a recovery key takes no input, so no request for one is wrong. */
const TAKING_INPUT = ROUTES.filter(({ pattern }) => pattern !== "/api/recovery");

/** Good bodies, which get further into their routes when only one field is broken. */
const BODIES: Record<string, object> = {
  "/api/results": { ...smallGame(0), assisted: false, undos: 0, playedAt: 0 },
  "/api/azool/results": { record: { ...azoolGame("otter").record }, seats: ["human", "easy"], playedAt: 0 },
  "/api/restore": { format: "color-match", version: 1, games: exportedGames(1) },
};

function makeRequest(random: Random): [path: string, init: RequestInit] {
  const pick = <T>(items: readonly T[]): T => items[random(items.length)];
  const escaped = (): string => {
    const text = pick(TEXTS);
    return text.startsWith("%") ? text : encodeURIComponent(text.toWellFormed());
  };
  const pairs = (): string =>
    Array.from({ length: random(4) }, () => `${pick(FIELDS)}=${escaped()}`).join("&");
  /** A copy with one part, at any depth, replaced by what no field takes. */
  const broken = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null || random(8) === 0) {
      return pick(VALUES);
    }
    const key = pick(Object.keys(value));
    return Object.assign(structuredClone(value), { [key]: broken(value[key as keyof object]) });
  };

  const route = pick(TAKING_INPUT);
  const method = pick(random(8) > 0 && route.methods.length > 0 ? route.methods : METHODS);
  const path = pathOf(route, (good) => pick([good, good, good + escaped(), escaped()]));
  const headers = new Headers();
  if (random(4) === 0) {
    const name = pick(HEADERS);
    headers.set(name, (name === "cookie" ? `${pick(["player", "current", "play"])}=` : "") + escaped());
  }
  const url = `${path}${random(8) === 0 ? `/${escaped()}` : ""}?${pairs()}`;
  if (method === "GET" || method === "HEAD") return [url, { method, headers }];

  const good = BODIES[route.pattern];
  const [type, body] = good && random(4) > 0 ? ["application/json", JSON.stringify(broken(good))] : pick(
    [
      ["application/json", JSON.stringify({ [pick(FIELDS)]: pick(VALUES), [pick(FIELDS)]: pick(VALUES) })],
      ["application/json", JSON.stringify(pick(VALUES))],
      ["application/json", JSON.stringify(pick(Object.values(BODIES))).slice(0, random(40))],
      ["application/json", `{"record":${"[".repeat(9000)}${"]".repeat(9000)}}`],
      ["application/x-www-form-urlencoded", pairs()],
      ["application/x-www-form-urlencoded", `text=${escaped()}`],
      ["multipart/form-data; boundary=x", `--x\r\nContent-Disposition: form-data; name="${pick(FIELDS)}`],
      ["multipart/form-data", pick(TEXTS)],
      ["text/plain", "x".repeat(70_000)],
      ["application/octet-stream", Uint8Array.from({ length: random(64) }, () => random(256))],
    ] as const,
  );
  if (!headers.has("content-type")) headers.set("content-type", type);
  return [url, { method, headers, body }];
}

/** Returns how many answers had each status, and a line for each request that failed or hung. */
export async function sendMalformed(
  client: Client,
  count: number,
): Promise<{ statuses: Record<number, number>; faults: string[] }> {
  const random = seededRandom("malformed");
  const statuses: Record<number, number> = {}, faults: string[] = [];
  for (let i = 0; i < count; i++) {
    const [path, init] = makeRequest(random);
    const name = `${init.method} ${path.slice(0, 200)} ${String(init.body ?? "").slice(0, 200)}`;
    const hang = Promise.withResolvers<never>();
    const timer = setTimeout(() => hang.reject(new Error("no answer")), HANG_MS);
    try {
      const res = await Promise.race([client.fetch(path, init), hang.promise]);
      await Promise.race([res.bytes(), hang.promise]);
      statuses[res.status] = (statuses[res.status] ?? 0) + 1;
      if (res.status >= 500) faults.push(`${res.status} for ${name}`);
    } catch (error) {
      faults.push(`${error} for ${name}`);
    } finally {
      clearTimeout(timer);
    }
  }
  return { statuses, faults };
}
