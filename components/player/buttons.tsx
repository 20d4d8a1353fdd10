/** The controls of the pages that sign in and keep a player. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { sendLastGames } from "../../browser/player/leaving.ts";
import { copy, type Handover } from "../../browser/site/share.ts";
import { say } from "../../words/say.ts";
import { Icon, SAVE } from "../site/Icon.tsx";

export interface LeavingProps {
  label: string;
  look: "btn" | "btn-main" | "btn-danger";
}

/** Submits a form after which the browser may be someone else's, once every finished game has been sent. */
export function LeavingButton({ label, look }: LeavingProps): JSX.Element {
  const sending = useRef(false);
  const [stuck, setStuck] = useState(false);

  async function submit(event: JSX.TargetedMouseEvent<HTMLButtonElement>): Promise<void> {
    const form = event.currentTarget.form!;
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    const sent = await sendLastGames();
    sending.current = false;
    setStuck(!sent);
    if (sent) form.requestSubmit();
  }

  return (
    <div class="flex flex-col gap-2">
      <button type="submit" class={look} onClick={submit}>{label}</button>
      {stuck && <p class="text-sm font-bold text-bad" role="alert">{say.player.gamesWaiting}</p>}
    </div>
  );
}

export function KeyButtons({ text }: { text: string }): JSX.Element {
  const [ready, setReady] = useState(false);
  const [handover, setHandover] = useState<Handover>();
  useEffect(() => setReady(true), []);
  return (
    <div>
      <div class="flex flex-wrap gap-3 [&>*]:flex-1">
        <button type="button" class="btn" disabled={!ready} onClick={() => copy(text).then(setHandover)}>
          {handover === "copied" ? say.player.copied : say.player.copy}
        </button>
        <a class="btn" href={`data:text/plain,${text}`} download="color-match-recovery-key.txt">
          <Icon d={SAVE} />
          {say.player.save}
        </a>
      </div>
      <p class={handover === "failed" ? "mt-2 text-sm" : "sr-only"} role="status">
        {handover === "failed" ? say.player.copyByHand : handover && say.player.copied}
      </p>
    </div>
  );
}
