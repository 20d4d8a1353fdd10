import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../browser/flood/session.ts";
import { type Preferences, preferences, setPreference } from "../../browser/preferences.ts";
import { HINT, iconMarkup, LINK, NEW, PLAY, REDO, RESTART, SHARE, UNDO } from "../site/Icon.tsx";
import { markup } from "../site/markup.ts";
import { type Actions, newBoardPath } from "./actions.ts";

type ButtonProps = JSX.IntrinsicElements["button"];

function tool(
  icon: string,
  label: string,
  props: ButtonProps & Record<`data-${string}`, boolean>,
): JSX.Element {
  return <button type={props.name ? "submit" : "button"} {...props} {...markup(iconMarkup(icon) + label)} />;
}

function toggle(name: keyof Preferences, label: string): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        checked={preferences.value[name]}
        onChange={(event) => setPreference(name, event.currentTarget.checked)}
      />
      {label}
    </label>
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
        {tool(UNDO, "Undo", {
          "data-undo": true,
          name: "moves",
          value: session.played.peek().slice(0, -1),
          disabled: !playing || atStart,
          onClick: (event) => (event.preventDefault(), session.undo()),
        })}
        {tool(REDO, "Redo", {
          "data-redo": true,
          disabled: !playing || atEnd,
          onClick: () => session.redo(),
        })}
        {tool(RESTART, "Restart", {
          name: "moves",
          value: "",
          disabled: atStart,
          onClick: (event) => (event.preventDefault(), session.restart()),
        })}
        {tool(HINT, "Hint", { "data-hint": true, disabled: !ready || !playing, onClick: actions.hint })}
        <a
          href={newBoardPath(session.link)}
          onClick={() => session.leave()}
          {...markup(`${iconMarkup(NEW)}New board`)}
        />
        {tool(PLAY, "Solution", { disabled: !ready, onClick: actions.solution })}
        {tool(LINK, "Copy link", { disabled: !ready, onClick: actions.copyLink })}
        {tool(SHARE, "Share", { disabled: !ready, onClick: actions.share })}
        <input type="hidden" name="undos" value="1" />
        {beat && <input type="hidden" name="beat" value={beat} />}
      </form>
      <p class="options">
        {ready && (
          <>
            {toggle("symbols", "Symbols")}
            {toggle("shortcuts", "Shortcut keys")}
            <button type="button" class="link sr-only focus:not-sr-only" onClick={actions.table}>
              Read the board as a table
            </button>
          </>
        )}
        <a class="link ml-auto" href="/help">Help</a>
      </p>
    </>
  );
}
