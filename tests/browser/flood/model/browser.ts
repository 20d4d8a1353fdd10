/** A browser with tabs, on a network that loses requests and answers. Its model hears of all that reaches the server. */
import type { Session } from "../../../../browser/flood/session.ts";
import type { Client } from "../../../support/app.ts";
import { Device, MemoryStorage } from "../../../support/device.ts";
import { visit } from "../support.ts";
import { ModelRecord } from "./record.ts";

export const NETWORKS = ["working", "offline", "losing requests", "losing answers"] as const;

/** A retry waits longer than this, and the server's own waits are shorter. */
const LONG_WAIT_MS = 500;
const { setTimeout } = globalThis, { DateTimeFormat } = Intl;

interface Tab {
  page: Device;
  session: Session;
}

/** The globals of a page in `zone`. It has them only while the test acts on it, so no long timer may wake it. */
function globalsIn(zone: string): Record<string, unknown> {
  function inZone(locale?: string, options?: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
    return new DateTimeFormat(locale, { timeZone: zone, ...options });
  }
  return {
    Intl: Object.create(Intl, { DateTimeFormat: { value: inZone } }),
    setTimeout: (run: () => void, ms = 0) => setTimeout(ms < LONG_WAIT_MS ? run : () => {}, ms),
  };
}

export class Browser {
  readonly tabs: Tab[] = [];
  network: typeof NETWORKS[number] = "working";
  /** Paired browsers have the same one. */
  record = new ModelRecord();
  private readonly storage = new MemoryStorage();

  constructor(readonly client: Client, readonly zone: string, private readonly pages: DisposableStack) {}

  /** Loads a page in place of the tab's last, which hears nothing more. */
  async open(tab: number, address: string): Promise<Session> {
    const page = this.pages.use(new Device(this.client, this.storage));
    page.define(globalsIn(this.zone));
    page.intercept = (path, pass, body) => this.carry(path, pass, body);
    if (this.network === "offline") page.goOffline();
    this.tabs[tab] = { page, session: await visit(page, address) };
    await page.idle();
    return this.tabs[tab].session;
  }

  /** Brings a tab into sight, does something there, and waits for what follows from it. */
  async inTab(tab: number, act: (session: Session, page: Device) => unknown = () => {}): Promise<void> {
    const { page, session } = this.tabs[tab];
    page.focus();
    if (this.network === "offline") page.goOffline();
    else page.goOnline();
    await page.idle();
    session.catchUp();
    await session.result.askRecord();
    await act(session, page);
    await page.idle();
  }

  private async carry(path: string, pass: () => Promise<Response>, body?: unknown): Promise<Response> {
    if (this.network === "losing requests") throw new TypeError("Failed to fetch");
    const response = await pass();
    if (path === "/api/results") this.record.receive(JSON.parse(body as string), this.zone);
    if (path === "/api/help") this.record.helped.add(JSON.parse(body as string).board);
    if (this.network === "losing answers") throw new TypeError("Failed to fetch");
    return response;
  }
}
