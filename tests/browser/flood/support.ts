/** A flood player's browser, without the drawing: pages are sessions, and navigations ask the real handler. */
import { startBackground } from "../../../browser/site/background.ts";
import { Session } from "../../../browser/flood/session.ts";
import { offlineLink } from "../../../browser/flood/offline-link.ts";
import { tellZone } from "../../../browser/today/day.ts";
import type { Device } from "../../support/device.ts";

/**
 * Where a visit to `address` ends up: by the server's redirects, or offline by the shell's own dealing. `meanwhile`
 * runs after the server has drawn the page, and before its script.
 */
export async function follow(device: Device, address: string, meanwhile?: () => unknown): Promise<string> {
  if (!device.online) {
    const url = new URL(address, device.location);
    return offlineLink(url)!.path + url.search;
  }
  const headers = { "sec-fetch-site": "none", accept: "text/html" };
  const response = await device.client.fetch(address, { headers }), html = await response.text();
  if (response.status === 302) return follow(device, response.headers.get("location")!);
  const script = /<script[^>]*>(\(function resumeOrDeal.*?)<\/script>/s.exec(html)?.[1];
  if (!script) return address;
  await meanwhile?.();
  new Function("location", script)({ replace: (path: string) => address = path });
  return address === "/offline" ? offlineLink(new URL(address, device.location))!.path : address;
}

/** Opens a board's page in a tab. */
export async function visit(device: Device, address: string): Promise<Session> {
  const link = offlineLink(new URL(await follow(device, address), device.location))!;
  const session = new Session(link, "solver.js");
  tellZone();
  session.resume();
  await Promise.all([session.result.askRecord(), startBackground()]);
  session.readDevice();
  return session;
}

export function play(session: Session, moves: string): void {
  for (const color of moves) session.pick(Number(color));
}
