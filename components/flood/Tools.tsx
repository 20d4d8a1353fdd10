import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../browser/flood/session.ts";
import { HINT, Icon, LINK, NEW, PLAY, REDO, RESTART, SHARE, UNDO } from "../site/Icon.tsx";
import { type Actions, newBoardPath } from "./actions.ts";

type ToolProps = JSX.IntrinsicElements["button"] & { icon: string; label: string };

function Tool({ icon, label, ...button }: ToolProps): JSX.Element {
  return (
    <button type={button.name ? "submit" : "button"} {...button}>
      <Icon d={icon} />
      {label}
    </button>
  );
}

/** Everything but the moves. Undo and restart are a form, so that they too work without JavaScript. */
export function Tools({ session, actions }: { session: Session; actions: Actions }): JSX.Element {
  const { path, beat } = session.link;
  const ready = session.ready.value, playing = session.playing.value;
  // Reading only these keeps most moves from drawing the tools again.
  const atStart = useComputed(() => session.played.value === "").value;
  const atEnd = useComputed(() => session.played.value === session.history.value.moves).value;
  return (
    <>
      <form class="tools" action={path} aria-label="Tools">
        <Tool
          icon={UNDO}
          label="Undo"
          data-undo
          name="moves"
          value={session.played.peek().slice(0, -1)}
          disabled={!playing || atStart}
          onClick={(event) => (event.preventDefault(), session.undo())}
        />
        <Tool
          icon={REDO}
          label="Redo"
          data-redo
          disabled={!playing || atEnd}
          onClick={() => session.redo()}
        />
        <Tool
          icon={RESTART}
          label="Restart"
          name="moves"
          value=""
          disabled={atStart}
          onClick={(event) => (event.preventDefault(), session.restart())}
        />
        <Tool icon={HINT} label="Hint" data-hint disabled={!ready || !playing} onClick={actions.hint} />
        <a href={newBoardPath(session.link)} onClick={() => session.leave()}>
          <Icon d={NEW} />
          New board
        </a>
        <Tool icon={PLAY} label="Solution" disabled={!ready} onClick={actions.solution} />
        <Tool icon={LINK} label="Copy link" disabled={!ready} onClick={actions.copyLink} />
        <Tool icon={SHARE} label="Share" disabled={!ready} onClick={actions.share} />
        <input type="hidden" name="undos" value="1" />
        {beat && <input type="hidden" name="beat" value={beat} />}
      </form>
      <p class="options">
        {ready && (
          <button type="button" class="link sr-only focus:not-sr-only" onClick={actions.table}>
            Read the board as a table
          </button>
        )}
        <a class="link ml-auto" href="/help">Help</a>
      </p>
    </>
  );
}
