import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isOfferDue, restOffer } from "../../browser/player/offer.ts";
import { canUsePasskeys } from "../../browser/player/passkeys.ts";
import type { Stake } from "../../engine/player/stake.ts";
import { News } from "./News.tsx";
import { PasskeyButton } from "./PasskeyButton.tsx";

const HEADINGS: Record<Stake, string> = {
  streak: "Keep your streak safe",
  group: "Keep your group",
  table: "Keep your seat at the table",
};

/** Offers a passkey or a recovery key, unless the player has one, has declined lately or has yet to finish a game. */
export function KeepOffer({ stake }: { stake: Stake }): JSX.Element | null {
  const [state, setState] = useState<"hidden" | "offered" | "kept">("hidden");
  useEffect(() => void isOfferDue().then((due) => due && setState("offered")), []);

  function close(as: "hidden" | "kept"): void {
    restOffer();
    setState(as);
  }

  if (state === "hidden") return null;
  if (state === "kept") return <News>Your passkey is ready. Use it to sign in on any device.</News>;
  return (
    <section class="card flex flex-col gap-2 text-left" data-keep-offer>
      <h2 class="heading">{HEADINGS[stake]}</h2>
      <p class="text-sm text-muted">
        With a key, you can get everything back on a new phone or in another browser.
      </p>
      {canUsePasskeys() && (
        <PasskeyButton
          to="make"
          label="Make a passkey"
          main={false}
          onDone={() => close("kept")}
        />
      )}
      <p class="flex flex-wrap justify-between gap-x-4 text-sm">
        <a class="link py-2" href="/player#recovery">Get a key to write down</a>
        <button type="button" class="link py-2" onClick={() => close("hidden")}>Not now</button>
      </p>
    </section>
  );
}
