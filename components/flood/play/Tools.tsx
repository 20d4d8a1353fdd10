import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Visit } from "../../../browser/flood/visit.ts";
import { ChallengeLink } from "../../groups/ChallengeLink.tsx";
import { HINT, Icon, REDO, SHARE, UNDO } from "../../site/Icon.tsx";
import { instead } from "../../site/instead.ts";
import { MoreMenu } from "./MoreMenu.tsx";
import { stakes } from "./price.ts";

/** Undo and hint at hand, and the rest in a menu. It is a form, so that undo and restart work without JavaScript. */
export function Tools({ visit: { session, adviser } }: { visit: Visit }): JSX.Element {
  const { path, beat } = session.link;
  const ready = session.ready.value, playing = session.playing.value, helped = session.helped.value;
  // Reading only these keeps most moves from drawing the tools again.
  const atStart = useComputed(() => session.played.value === "").value;
  const atEnd = useComputed(() => session.played.value === session.history.value.moves).value;

  return (
    <form class="tools" action={path} aria-label="Tools">
      <button
        type="submit"
        class="tool"
        data-undo
        aria-label="Undo"
        name="moves"
        value={session.played.peek().slice(0, -1)}
        disabled={!playing || atStart}
        onClick={instead(() => session.undo())}
      >
        <Icon d={UNDO} />
        <span>Undo</span>
      </button>
      <button
        type="button"
        class="tool"
        data-redo
        aria-label="Redo"
        disabled={!playing || atEnd}
        onClick={() => session.redo()}
      >
        <Icon d={REDO} />
      </button>
      <button
        type="button"
        class="tool if-scripts"
        data-hint
        aria-describedby="hint-price"
        disabled={!ready || !playing}
        onClick={() => adviser.hint()}
      >
        <Icon d={HINT} />
        <span>
          Hint
          <small id="hint-price" aria-hidden="true">
            <span class={helped ? "invisible" : undefined}>{`no ${stakes(session)}`}</span>
            {helped && <span data-assisted>Assisted</span>}
          </small>
        </span>
      </button>
      {(session.report.value || session.receipt.value) && <ChallengeLink path={path} />}
      {session.outcome.value && (
        <button
          type="button"
          class="tool if-scripts"
          disabled={!ready}
          onClick={() => session.show("share")}
        >
          <Icon d={SHARE} />
          Share
        </button>
      )}
      <MoreMenu session={session} atStart={atStart} />
      <input type="hidden" name="undos" value="1" />
      {beat && <input type="hidden" name="beat" value={beat} />}
    </form>
  );
}
