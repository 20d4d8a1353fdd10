import { growingPause, poll } from "./poll.ts";

const DEADLINE_MS = 5000;

/** For a page that only says it is offline: loads the real one once the server has it. Returns what stops that. */
export function reloadWhenReachable(): () => void {
  return poll({
    async ask(): Promise<void> {
      const page = await fetch(location.href, { signal: AbortSignal.timeout(DEADLINE_MS) }).catch(() => {});
      if (page && page.status < 500) location.reload();
    },
    pause: growingPause(3000, 60_000),
    whileHidden: "rest",
  }).stop;
}
