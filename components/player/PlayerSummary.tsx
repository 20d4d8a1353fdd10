import type { JSX } from "preact";
import { say } from "../../words/say.ts";
import { SignInLink } from "./SignInLink.tsx";

function summaryOf(devices: number, kept: boolean): string {
  if (kept) return say.player.summaryKept;
  return devices > 1 ? say.player.summaryDevices({ devices }) : say.player.summaryAlone;
}

/** Says how safe the player is, and leads to their devices and keys. */
export function PlayerSummary({ devices, kept }: { devices: number; kept: boolean }): JSX.Element {
  return (
    <div class="flex flex-col gap-3">
      <p class="text-sm text-muted">{summaryOf(devices, kept)}</p>
      <a class="btn py-1" href="/player">{kept ? say.player.devicesAndKeys : say.player.keepTitle}</a>
      <form method="post" action="/link">
        <button type="submit" class="btn w-full py-1" name="action" value="create">
          {say.player.anotherDevice}
        </button>
      </form>
      {!kept && <SignInLink next="/stats" />}
    </div>
  );
}
