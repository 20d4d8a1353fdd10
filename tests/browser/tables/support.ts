/** A table's page, without a browser. */
import { TableClient } from "../../../browser/tables/client.ts";
import { azoolOnline } from "../../../components/azool/online.tsx";
import type { TableView } from "../../../engine/tables/view.ts";
import type { Client, TestApp } from "../../support/app.ts";
import { Device } from "../../support/device.ts";
import { look, openTable, sensibleMove } from "../../support/tables.ts";

/** Deno's own `EventSource` does not go through the device's `fetch`. */
class DeviceEventSource extends EventTarget {
  onerror?: () => void;
  readonly #closed = new AbortController();

  constructor(url: string) {
    super();
    this.#read(url).catch(() => {}).then(() => this.#closed.signal.aborted || this.onerror?.());
  }

  async #read(url: string): Promise<void> {
    const response = await fetch(url);
    if (!response.ok) return response.body?.cancel();
    const chunks = response.body!.pipeThrough(new TextDecoderStream(), { signal: this.#closed.signal });
    for await (const chunk of chunks) {
      for (const [, type, data] of chunk.matchAll(/event: (\w+)\ndata: (.*)/g)) {
        this.dispatchEvent(new MessageEvent(type, { data }));
      }
    }
  }

  close(): void {
    this.#closed.abort();
  }
}

export function deviceOf(client: Client): Device {
  const device = new Device(client);
  device.define({ EventSource: DeviceEventSource });
  return device;
}

/** A game of two that has just begun, with the player to move first and their best move. */
export async function startGame(app: TestApp) {
  const players = [app.client(), app.client()];
  const path = await openTable(players);
  const { turn } = await look(players[0], path);
  const view = await look(players[turn], path);
  return {
    path,
    view,
    mover: players[turn],
    other: players[1 - turn],
    move: sensibleMove(view),
  };
}

/** A connected client, which disconnects when disposed. */
export function openPage(view: TableView, options?: { offline: boolean }): TableClient & Disposable {
  const client = new TableClient(azoolOnline, view, options);
  return Object.assign(client, { [Symbol.dispose]: client.connect() });
}
