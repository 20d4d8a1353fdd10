import type { ComponentChildren, JSX } from "preact";
import { offeredColors } from "../../../browser/flood/view.ts";
import { LEVELS } from "../../../engine/flood/ladder.ts";
import type { BoardLink } from "../../../engine/flood/link.ts";
import { FreePlayForm } from "./FreePlayForm.tsx";

const AIMS = {
  level: "Make the board one color. Par is the most moves you may use. Match the target for three stars.",
  puzzle: "Make the board one color. Par is the most moves you may use, and there are none to spare.",
  daily: "Make the board one color in as few moves as you can.",
  play: "Make the board one color. There is no move limit.",
  board: "Make the board one color in as few moves as you can.",
};

interface Props {
  link: BoardLink;
  /** What follows the game, before anything else. */
  after?: ComponentChildren;
  children: ComponentChildren;
}

/** Lays out a board's page around its game: the heading, and what else that kind of board offers. */
export function BoardFrame({ link, after, children }: Props): JSX.Element {
  const { kind, board, title, path, level } = link;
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
            {`Step ${LEVELS.indexOf(level) + 1} of ${LEVELS.length} on the ladder`}
          </p>
        )}
        <p class="text-muted">{AIMS[kind]}</p>
      </div>
      {children}
      <div class="more">
        {kind === "play" && <FreePlayForm shape={board} />}
        {after}
        {(kind === "play" || kind === "board") && (
          <a class="link text-center text-sm" href="/import">Import a board</a>
        )}
        {link.replay && (
          <noscript>
            Watching needs JavaScript.{" "}
            <a class="link" href={`${path}?moves=${link.replay}`}>See how it ended.</a>
          </noscript>
        )}
      </div>
    </div>
  );
}
