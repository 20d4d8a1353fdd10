import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isOfferDue, restOffer } from "../../browser/player/offer.ts";
import { canUsePasskeys } from "../../browser/player/passkeys.ts";
import type { Stake } from "../../engine/player/stake.ts";
import { say } from "../../words/say.ts";
import { News } from "./News.tsx";
import { PasskeyButton } from "./PasskeyButton.tsx";

/** Offers a passkey or a recovery key, unless the player has one, has declined lately or has yet to finish a game. */
export function KeepOffer({ stake }: { stake: Stake }): JSX.Element | null {
  const [state, setState] = useState<"hidden" | "offered" | "kept">("hidden");
  useEffect(() => void isOfferDue().then((due) => due && setState("offered")), []);

  function close(as: "hidden" | "kept"): void {
    restOffer();
    setState(as);
  }

  if (state === "hidden") return null;
  if (state === "kept") return <News>{say.player.kept}</News>;
  return (
    <section class="card flex flex-col gap-2 text-start" data-keep-offer>
      <h2 class="heading">{say.player.keep[stake]}</h2>
      <p class="text-sm text-muted">
        {say.player.keepAbout}
      </p>
      {canUsePasskeys() && (
        <PasskeyButton
          to="make"
          label={say.player.makePasskey}
          main={false}
          onDone={() => close("kept")}
        />
      )}
      <p class="flex flex-wrap justify-between gap-x-4 text-sm">
        <a class="link py-2" href="/player#recovery">{say.player.getKey}</a>
        <button type="button" class="link py-2" onClick={() => close("hidden")}>{say.player.notNow}</button>
      </p>
    </section>
  );
}
