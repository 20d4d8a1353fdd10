/** A remote KV on loopback: as much of the KV Connect protocol as the store uses, with faults on demand. */
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";

type Field = number | Uint8Array;

/** A protobuf message, as the values of each field by its number. */
function decode(bytes: Uint8Array): Field[][] {
  const fields: Field[][] = Array.from({ length: 9 }, () => []);
  let at = 0;
  const varint = (): number => {
    let value = 0;
    for (let scale = 1;; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
  };
  while (at < bytes.length) {
    const tag = varint(), value = varint();
    fields[tag >> 3].push(tag & 7 ? bytes.subarray(at, at += value) : value);
  }
  return fields;
}

function encode(...fields: [number, Field][]): Uint8Array<ArrayBuffer> {
  const varint = (n: number): number[] => n < 128 ? [n] : [n & 127 | 128, ...varint(n >> 7)];
  return new Uint8Array(
    fields.flatMap(([number, value]) =>
      typeof value === "number"
        ? [number << 3, ...varint(value)]
        : [number << 3 | 2, ...varint(value.length), ...value]
    ),
  );
}

const bytesOf = ([field]: Field[]): Uint8Array => field as Uint8Array ?? new Uint8Array();
const messagesOf = (fields: Field[]): Field[][][] => fields.map((field) => decode(field as Uint8Array));

const DELETE = 2, SUM = 3;
const SUCCESS = 1, CHECK_FAILURE = 2;

/** `await using remote = new RemoteKv()`, and then open `remote.url` as any KV. */
export class RemoteKv implements AsyncDisposable {
  /** The calls that are answered with a 500, which Deno sends again for as long as that lasts. */
  failing: "none" | "writes" | "all" = "none";
  /** Whether a commit that lands is answered with a 500, unless it writes the same keys as the last such one. */
  losesAnswers = false;
  /** The body of each call that Deno is sending again and again. */
  readonly repeating = new Set<string>();
  lostAnswers = 0;

  /** By the key in hex, which sorts as the bytes do. */
  readonly #rows = new Map<string, { data: Uint8Array; encoding: Field; stamp: Uint8Array }>();
  #lastLost = "";
  #commits = 0;
  readonly #server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (req) => this.#answer(req),
  );
  readonly url = `http://127.0.0.1:${this.#server.addr.port}`;

  constructor() {
    Deno.env.set("DENO_KV_ACCESS_TOKEN", "test");
  }

  async #answer(req: Request): Promise<Response> {
    const body = await req.bytes(), method = new URL(req.url).pathname.slice("/data/".length);
    if (!method) {
      return Response.json({
        version: 2,
        databaseId: crypto.randomUUID(),
        endpoints: [{ url: "/data", consistency: "strong" }],
        token: "test",
        expiresAt: "2999-01-01T00:00:00Z",
      });
    }
    if (this.failing === "all" || (this.failing === "writes" && method === "atomic_write")) {
      this.repeating.add(body.toHex());
      return new Response("down", { status: 500 });
    }
    this.repeating.delete(body.toHex());
    if (method === "snapshot_read") return new Response(this.#read(decode(body)));
    const write = decode(body), stamp = this.#write(write);
    if (!stamp) return new Response(encode([1, CHECK_FAILURE]));
    const keys = messagesOf(write[2]).map(([, key]) => bytesOf(key).toHex()).join();
    if (this.losesAnswers && keys && keys !== this.#lastLost) {
      this.#lastLost = keys;
      this.lostAnswers++;
      return new Response("lost", { status: 500 });
    }
    return new Response(encode([1, SUCCESS], [2, stamp]));
  }

  #read([, ranges]: Field[][]): Uint8Array<ArrayBuffer> {
    const outputs = messagesOf(ranges).map(([, start, end, [limit], [reverse]]): [number, Field] => {
      const from = bytesOf(start).toHex(), to = bytesOf(end).toHex();
      const keys = [...this.#rows.keys()].filter((key) => key >= from && key < to).sort();
      const entries = (reverse ? keys.reverse() : keys).slice(0, Number(limit)).map(
        (key): [number, Field] => {
          const { data, encoding, stamp } = this.#rows.get(key)!;
          return [1, encode([1, Uint8Array.fromHex(key)], [2, data], [3, encoding], [4, stamp])];
        },
      );
      return [1, encode(...entries)];
    });
    // Field 4 says that the read was strongly consistent.
    return encode(...outputs, [4, 1], [8, SUCCESS]);
  }

  /** Returns the commit's versionstamp, unless a check fails. */
  #write([, checks, mutations]: Field[][]): Uint8Array | undefined {
    const holds = ([, key, stamp]: Field[][]): boolean =>
      bytesOf(stamp).toHex() === (this.#rows.get(bytesOf(key).toHex())?.stamp.toHex() ?? "");
    if (!messagesOf(checks).every(holds)) return;
    const stamp = Uint8Array.fromHex((++this.#commits).toString(16).padStart(20, "0"));
    for (const [, key, value, [type]] of messagesOf(mutations)) {
      const name = bytesOf(key).toHex(), [, bytes, [encoding]] = decode(bytesOf(value));
      const data = Buffer.from(bytesOf(bytes)), before = this.#rows.get(name);
      if (type === SUM && before) {
        data.writeBigUInt64LE(data.readBigUInt64LE() + Buffer.from(before.data).readBigUInt64LE());
      }
      if (type === DELETE) this.#rows.delete(name);
      else this.#rows.set(name, { data, encoding, stamp });
    }
    return stamp;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // A call that is left over would be repeated until the process ends.
    this.failing = "none";
    while (this.repeating.size > 0) await sleep(50);
    await this.#server.shutdown();
  }
}
