import type { ComponentChildren, JSX } from "preact";
import { offeredColors } from "../../../browser/flood/view.ts";
import { LEVELS } from "../../../engine/flood/ladder.ts";
import type { BoardLink } from "../../../engine/flood/link.ts";
import { FreePlayForm } from "./FreePlayForm.tsx";
import { say } from "../../../words/say.ts";
import { boardName } from "../../../words/board-name.ts";
import { linkTo } from "../../site/link-to.tsx";

interface Props {
  link: BoardLink;
  /** A heading in place of the board's name. */
  title?: string;
  /** What follows the game, before anything else. */
  after?: ComponentChildren;
  children: ComponentChildren;
}

/** Lays out a board's page around its game: the heading, and what else that kind of board offers. */
export function BoardFrame({ link, title = boardName(link.path), after, children }: Props): JSX.Element {
  const { kind, board, path, level } = link;
  return (
    <div
      class="flood"
      style={`--w:${board.width};--h:${board.height}`}
      data-many={offeredColors(link).length > 7 || undefined}
    >
      <div class="intro">
        <h1 class="title">{title}</h1>
        {level && (
          <p class="font-semibold">
            {say.flood.step({ step: LEVELS.indexOf(level) + 1, steps: LEVELS.length })}
          </p>
        )}
        <p class="text-muted">{say.flood.aims[kind === "board" ? "daily" : kind]}</p>
      </div>
      {children}
      <div class="more">
        {kind === "play" && <FreePlayForm shape={board} />}
        {after}
        {(kind === "play" || kind === "board") && (
          <a class="link text-center text-sm" href="/import">{say.flood.importBoard}</a>
        )}
        {link.replay && (
          <noscript>
            {say.flood.watchingNeedsScripts({ end: linkTo(`${path}?moves=${link.replay}`) })}
          </noscript>
        )}
      </div>
    </div>
  );
}
