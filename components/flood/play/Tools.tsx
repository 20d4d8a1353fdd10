import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { HINT, Icon, REDO, UNDO } from "../../site/Icon.tsx";
import { instead } from "../../site/instead.ts";
import { CarriedFields } from "./CarriedFields.tsx";
import { MoreMenu } from "./MoreMenu.tsx";
import { say } from "../../../words/say.ts";

/** Undo and hint at hand, and the rest in a menu. It is a form, so that undo and restart work without JavaScript. */
export function Tools({ session }: { session: Session }): JSX.Element {
  const { link: { path }, game, view } = session;
  const ready = session.ready.value, playing = view.playing.value, helped = game.helped.value;
  // Reading only these keeps most moves from drawing the tools again.
  const atStart = useComputed(() => game.played.value === "").value;
  const atEnd = useComputed(() => game.played.value === game.history.value.moves).value;

  return (
    <form class="tools" action={path} aria-label={say.flood.tools}>
      <button
        type="submit"
        class="tool"
        data-undo
        aria-label={say.flood.undo}
        name="moves"
        value={game.played.peek().slice(0, -1)}
        disabled={!playing || atStart}
        onClick={instead(() => session.undo())}
      >
        <Icon d={UNDO} />
        <span>{say.flood.undo}</span>
      </button>
      <button
        type="button"
        class="tool"
        data-redo
        aria-label={say.flood.redo}
        disabled={!playing || atEnd}
        onClick={() => session.redo()}
      >
        <Icon d={REDO} />
      </button>
      <button
        type="button"
        class="tool if-scripts"
        data-hint
        disabled={!ready || !playing}
        onClick={() => session.hint()}
      >
        <Icon d={HINT} />
        <span>
          {say.flood.hint}
          {helped && <small data-assisted>{say.flood.assisted}</small>}
        </span>
      </button>
      <MoreMenu session={session} atStart={atStart} />
      <input type="hidden" name="undos" value="1" />
      <CarriedFields link={session.link} />
    </form>
  );
}
