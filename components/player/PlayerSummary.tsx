import type { JSX } from "preact";
import { SignInLink } from "./SignInLink.tsx";

function summaryOf(devices: number, kept: boolean): string {
  if (kept) return "You have a key, so you can sign in on any device.";
  return devices > 1
    ? `Your games are on ${devices} devices. Make a key, so that you can never lose them.`
    : "Only this browser knows who you are. Make a key, so that you can never lose your games.";
}

/** Says how safe the player is, and leads to their devices and keys. */
export function PlayerSummary({ devices, kept }: { devices: number; kept: boolean }): JSX.Element {
  return (
    <div class="flex flex-col gap-3">
      <p class="text-sm text-muted">{summaryOf(devices, kept)}</p>
      <a class="btn py-1" href="/player">{kept ? "Your devices and keys" : "Keep your player"}</a>
      <form method="post" action="/link">
        <button type="submit" class="btn w-full py-1" name="action" value="create">
          Play on another device
        </button>
      </form>
      {!kept && <SignInLink next="/stats" />}
    </div>
  );
}
