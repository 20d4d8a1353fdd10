/** The greedy client of `bench/suites/fairness.ts`. On a thread of its own, its work delays no one's stopwatch. */
export interface Targets {
  /** Of the benchmark's own server, on the loopback address. */
  port: number;
  /** The cookie of a player with a large record. */
  cookie: string;
  longGame: string;
  /** API paths. */
  tables: string[];
}

export interface Order extends Targets {
  habits: Habit[];
  address: string;
  seconds: number;
  /** The time over which a habit opens the connections that it holds. */
  openingSeconds: number;
}

const MARKS = `a${"\u0301".repeat(16_000)}${"\u0316".repeat(16_000)}`;
const encoder = new TextEncoder();
const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

class Greedy {
  /** How many answers had each status. */
  readonly statuses: Record<string, number> = {};
  readonly #held: Deno.Conn[] = [];
  readonly #end: number;

  constructor(readonly order: Order) {
    this.#end = performance.now() + order.seconds * 1000;
  }

  async send(path: string, body?: BodyInit): Promise<void> {
    const { port, cookie, address } = this.order;
    const headers = { cookie, "x-forwarded-for": address };
    let status = "cut";
    try {
      const res = await fetch(`http://127.0.0.1:${port}${path}`, {
        method: body ? "POST" : "GET",
        headers,
        body,
      });
      await res.bytes();
      status = String(res.status);
    } catch {
      // A refusal can close the connection while the body is still being sent.
    }
    this.statuses[status] = (this.statuses[status] ?? 0) + 1;
  }

  /** Opens a request, sends `body`, and then neither sends nor reads. */
  async hold(line: string, headers = "", body = new Uint8Array()): Promise<void> {
    const { port, cookie, address } = this.order;
    const connection = await Deno.connect({ hostname: "127.0.0.1", port });
    this.#held.push(connection);
    const head =
      `${line} HTTP/1.1\r\nHost: localhost\r\nCookie: ${cookie}\r\nX-Forwarded-For: ${address}\r\n`;
    await connection.write(encoder.encode(`${head}${headers}\r\n`));
    if (body.length > 0) connection.writable.getWriter().write(body).catch(() => {});
  }

  /** Starts `act` at a steady rate, without waiting for the last one, until the time is up or `most` is reached. */
  async repeat(perSecond: number, act: (n: number) => Promise<unknown>, most = Infinity): Promise<void> {
    const start = performance.now(), started = [];
    for (let n = 0; n < most && performance.now() < this.#end; n++) {
      started.push(act(n));
      const wait = start + 1000 * (n + 1) / perSecond - performance.now();
      if (wait > 0) await sleep(wait);
    }
    await Promise.all(started);
  }

  open(count: number, act: (n: number) => Promise<unknown>): Promise<void> {
    return this.repeat(count / this.order.openingSeconds, act, count);
  }

  async finish(): Promise<void> {
    await sleep(Math.max(0, this.#end - performance.now()));
    for (const connection of this.#held) {
      try {
        connection.close();
      } catch {
        // A failed write has closed it.
      }
    }
  }
}

const HABITS = {
  "names, colors and codes of 32,000 marks": (greedy: Greedy) => {
    const code = new FormData();
    code.set("code", MARKS);
    const move = { version: 1, move: { from: 0, color: MARKS, to: 0 } };
    const posts: [string, BodyInit][] = [
      ["/api/azool/tables", JSON.stringify({ seats: ["human", "human"], name: MARKS })],
      [`${greedy.order.tables[0]}/moves`, JSON.stringify(move)],
      [`/link/${"0".repeat(32)}`, code],
    ];
    return greedy.repeat(6, (n) => greedy.send(...posts[n % posts.length]));
  },
  "Azool results of 520 KB with such a key": (greedy: Greedy) => {
    const key = `a${"\u0301".repeat(130_000)}${"\u0316".repeat(130_000)}`;
    const body = JSON.stringify({ record: { [key]: 1 }, seats: ["human", "easy"] });
    return greedy.repeat(1, () => greedy.send("/api/azool/results", body));
  },
  "imports of 19,990 false starts": (greedy: Greedy) =>
    greedy.repeat(1, () => greedy.send("/import", new URLSearchParams({ text: "99:1 ".repeat(19_990) }))),
  "200 exports, never read": (greedy: Greedy) => greedy.open(200, () => greedy.hold("GET /api/export")),
  "590 half-sent imports of 1 MB": (greedy: Greedy) => {
    const most = new Uint8Array(1_000_000).fill(48);
    return greedy.open(590, () => greedy.hold("POST /import", "Content-Length: 1048576\r\n", most));
  },
  "100 views a second of a 190-round game": (greedy: Greedy) =>
    greedy.repeat(100, () => greedy.send(greedy.order.longGame)),
  "32 spectators at each of 125 tables": (greedy: Greedy) => {
    const { tables } = greedy.order;
    return greedy.open(32 * tables.length, (n) => greedy.hold(`GET ${tables[n % tables.length]}/events`));
  },
};

export type Habit = keyof typeof HABITS;

self.onmessage = async ({ data: order }: MessageEvent<Order>) => {
  const greedy = new Greedy(order);
  await Promise.all(order.habits.map((habit) => HABITS[habit](greedy)));
  await greedy.finish();
  self.postMessage(greedy.statuses);
};
self.postMessage(Object.keys(HABITS));
