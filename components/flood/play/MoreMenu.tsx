import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { leaveFromPanel } from "../../../browser/site/back.ts";
import type { Session } from "../../../browser/flood/session.ts";
import type { PanelName } from "../../../browser/flood/view.ts";
import { challengePath } from "../../../engine/groups/links.ts";
import { GRID, HELP, Icon, MORE, NEW, PLAY, RESTART, SHARE } from "../../site/Icon.tsx";
import { instead } from "../../site/instead.ts";
import { newBoardPath, retryPath } from "./new-board.ts";
import { say } from "../../../words/say.ts";

const FLAG = "M5 21V4h14l-3 4.5 3 4.5H5";

/** The tools that are one tap away. As a `<details>`, it opens without JavaScript too. */
export function MoreMenu({ session, atStart }: { session: Session; atStart: boolean }): JSX.Element {
  const summary = useRef<HTMLElement>(null);
  const ready = session.ready.value,
    outcome = session.game.outcome.value,
    recorded = session.game.report.value || session.result.receipt.value,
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
        aria-label={say.flood.more}
        aria-expanded={ready ? open : undefined}
        data-more
        onClick={instead(() => show(open ? undefined : "more"))}
      >
        <Icon d={MORE} />
        <span>{say.flood.more}</span>
      </summary>
      <div>
        {outcome === "won" && recorded && (
          <a
            href={retryPath(session.link)}
            onClick={instead(() => session.restart())}
          >
            <Icon d={RESTART} />
            {say.flood.retry}
          </a>
        )}
        {!outcome && (
          <button
            type="submit"
            name="moves"
            value=""
            disabled={atStart}
            onClick={instead(() => session.restart())}
          >
            <Icon d={RESTART} />
            {say.flood.restart}
          </button>
        )}
        <a href={newBoardPath(session.link)} onClick={leaveFromPanel}>
          <Icon d={NEW} />
          {say.flood.newBoard}
        </a>
        {recorded && (
          <a href={challengePath(session.link.path)} rel="nofollow" data-challenge onClick={leaveFromPanel}>
            <Icon d={FLAG} />
            {say.flood.challengeFriend}
          </a>
        )}
        {ready && (
          <>
            <button type="button" data-opens="solution" onClick={() => show("solution")}>
              <Icon d={PLAY} />
              {say.flood.solution}
            </button>
            <button type="button" data-opens="share" onClick={() => show("share")}>
              <Icon d={SHARE} />
              {outcome === "won" && recorded ? say.flood.shareBoard : say.flood.share}
            </button>
            <button type="button" data-opens="table" onClick={() => show("table")}>
              <Icon d={GRID} />
              {say.flood.readAsTable}
            </button>
          </>
        )}
        <a href="/help" onClick={leaveFromPanel}>
          <Icon d={HELP} />
          {say.flood.howToPlay}
        </a>
      </div>
    </details>
  );
}
