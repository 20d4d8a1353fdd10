import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { leaveFromPanel } from "../../../browser/site/back.ts";
import type { Session } from "../../../browser/flood/session.ts";
import type { PanelName } from "../../../browser/flood/view.ts";
import { GRID, HELP, Icon, MORE, NEW, PLAY, RESTART, SHARE } from "../../site/Icon.tsx";
import { instead } from "../../site/instead.ts";
import { stakes } from "../words.ts";
import { newBoardPath } from "./ways.ts";

/** The tools that are one tap away. As a `<details>`, it opens without JavaScript too. */
export function MoreMenu({ session, atStart }: { session: Session; atStart: boolean }): JSX.Element {
  const summary = useRef<HTMLElement>(null);
  const ready = session.ready.value,
    over = !!session.game.outcome.value,
    open = session.view.panel.value === "more";

  /** The menu's button keeps the focus, and has it back when a panel closes. */
  const show = (panel?: PanelName): void => {
    summary.current!.focus();
    session.view.show(panel);
  };
  return (
    <details class="menu" open={open} onKeyDown={({ key }) => open && key === "Escape" && show()}>
      <summary
        ref={summary}
        class="tool"
        role="button"
        aria-label="More"
        aria-expanded={ready ? open : undefined}
        data-more
        onClick={instead(() => show(open ? undefined : "more"))}
      >
        <Icon d={MORE} />
        <span>More</span>
      </summary>
      <div>
        {!over && (
          <button
            type="submit"
            name="moves"
            value=""
            disabled={atStart}
            onClick={instead(() => session.restart())}
          >
            <Icon d={RESTART} />
            Restart
          </button>
        )}
        <a href={newBoardPath(session.link)} onClick={leaveFromPanel}>
          <Icon d={NEW} />
          New board
        </a>
        {ready && (
          <>
            <button type="button" aria-describedby="solution-price" onClick={() => show("solution")}>
              <Icon d={PLAY} />
              Solution
              <small id="solution-price" aria-hidden="true">
                {!session.game.helped.value && `no ${stakes(session.game)}`}
              </small>
            </button>
            {!over && (
              <button type="button" onClick={() => show("share")}>
                <Icon d={SHARE} />
                Share
              </button>
            )}
            <button type="button" onClick={() => show("table")}>
              <Icon d={GRID} />
              Read the board as a table
            </button>
          </>
        )}
        <a href="/help" onClick={leaveFromPanel}>
          <Icon d={HELP} />
          How to play
        </a>
      </div>
    </details>
  );
}
