/** What the server's cookies say of this device's groups. Without them, a page asks nothing and loads no script. */
import { getCookie } from "../site/storage.ts";

export function hasGroups(): boolean {
  return getCookie("groups") !== undefined;
}

/** The ID of the group that was last opened without joining. */
export function invitedTo(): string | undefined {
  return getCookie("invited");
}

export function startGroupNews(): void {
  // Stats is where a newly linked device arrives, with groups that it has not heard of.
  if (!hasGroups() && location.pathname !== "/stats") return;
  import("./news.ts").then(({ watchNews }) => watchNews(), () => {});
}
