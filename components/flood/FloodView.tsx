import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { startBackground } from "../../browser/background.ts";
import { listenForInput } from "../../browser/flood/input.ts";
import { markHelped } from "../../browser/flood/saved.ts";
import { Session } from "../../browser/flood/session.ts";
import { loadPreferences } from "../../browser/preferences.ts";
import type { BoardLink } from "../../engine/flood/link.ts";
import type { GameReceipt } from "../../engine/flood/result.ts";
import type { Actions } from "./actions.ts";
import { Board } from "./Board.tsx";
import { ColorButtons } from "./ColorButtons.tsx";
import type { Extras } from "./extras.tsx";
import { Result } from "./Result.tsx";
import { Status } from "./Status.tsx";
import { Tools } from "./Tools.tsx";

export interface FloodViewProps {
  link: BoardLink;
  /** The URL of the solver's worker. */
  solver: string;
  firstVisit?: boolean;
  /** The answer to a game that a form has just posted. */
  receipt?: GameReceipt;
}

/** A flood board in play, with everything around it. */
export function FloodView({ link, solver, firstVisit, receipt }: FloodViewProps): JSX.Element {
  const extras = useSignal<Extras | undefined>(undefined);
  const [session, actions, loadExtras] = useMemo(() => {
    const session = new Session(link, receipt);
    const load = (): Promise<Extras> =>
      import("./extras.tsx").then(({ startExtras }) => extras.value ??= startExtras(session, solver));
    const action = (name: keyof Actions) => (): void => {
      // Safari opens the clipboard only to code that runs within the click.
      if (extras.value) return extras.value[name]();
      load().then(
        (loaded) => loaded[name](),
        () => session.note.value = "That didn't load. Try reloading the page.",
      );
    };
    const names = ["hint", "solution", "review", "share", "copyLink", "table"] as const;
    return [session, Object.fromEntries(names.map((name) => [name, action(name)])) as Actions, load];
  }, []);

  // Before the next frame, since a move made any sooner would replace the saved game.
  useLayoutEffect(() => {
    history.replaceState(null, "", link.path);
    if (link.replay) markHelped(link.path);
    loadPreferences();
    session.resume();
    const keys: Record<string, () => void> = {
      z: () => session.undo(),
      u: () => session.undo(),
      y: () => session.redo(),
      r: () => session.restart(),
      h: actions.hint,
    };
    for (let color = 0; color < link.board.colors; color++) {
      keys[(color + 1) % 10] = () => session.pick(color);
    }
    listenForInput(keys);
    // The rest waits its turn, unless it is what the page opens on, so nothing delays the first move.
    setTimeout(() => {
      loadExtras().catch(() => {}).then(() => delete document.documentElement.dataset.resuming);
      startBackground();
    }, link.replay || session.outcome.value ? 0 : 300);
  }, []);

  const watching = session.watched.value !== undefined;
  // The review has a layout of its own, which a link to it must have from the start.
  const title = extras.value?.title.value ?? (link.review ? "Review" : "");
  return (
    <div class="contents" data-watching={watching ? title : undefined}>
      <div class="stage">
        <Board session={session} />
        <div class="controls">
          <Status session={session} firstVisit={firstVisit} />
          <ColorButtons session={session} />
        </div>
      </div>
      <div class="side">
        {session.outcome.value && <Result session={session} actions={actions}>{extras.value?.details}
        </Result>}
        {extras.value?.panel}
        <Tools session={session} actions={actions} />
      </div>
    </div>
  );
}
