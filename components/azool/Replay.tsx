import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { saveRecord } from "../../browser/azool/record-file.ts";
import { SAVE } from "./icons.ts";
import type { Occupant } from "./occupants.ts";
import { CLOSE, Icon, PAUSE, PLAY } from "../site/Icon.tsx";
import { recordUpTo } from "../../engine/azool/game.ts";
import { type GameRecord, moveCount } from "../../engine/azool/record.ts";
import { Stepper } from "../site/Stepper.tsx";
import { GameView } from "./GameView.tsx";

const PAUSE_MS = 350;

export interface ReplayProps {
  record: GameRecord;
  players: readonly Occupant[];
  /** The board that starts in front. */
  home?: number;
  onClose?: () => void;
}

/** Steps through a game, by hand or by itself. */
export function Replay({ record, players, home, onClose }: ReplayProps): JSX.Element {
  const total = moveCount(record);
  const [{ moves, seen }, setPlace] = useState({ moves: 0, seen: 0 });
  const [playing, setPlaying] = useState(false);
  const [settled, setSettled] = useState<GameRecord>();
  const shown = useMemo(() => recordUpTo(record, moves), [record, moves]);
  // One move forward is animated; anything else is a jump.
  const go = (to: number): void => setPlace({ moves: to, seen: to === moves + 1 ? moves : to });

  useEffect(() => {
    if (!playing || settled !== shown) return;
    if (moves === total) return setPlaying(false);
    const timer = setTimeout(() => go(moves + 1), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [playing, settled, shown]);

  const button = (label: string, icon: string, onClick: () => void): JSX.Element => (
    <button type="button" class="btn px-2" aria-label={label} title={label} onClick={onClick}>
      <Icon d={icon} />
    </button>
  );
  return (
    <GameView
      record={shown}
      players={players}
      seats={[]}
      home={home}
      seenMoves={seen}
      onSettled={() => setSettled(shown)}
      controls={
        <div class="w-full">
          <Stepper
            step={moves}
            steps={total}
            onStep={(to) => {
              setPlaying(false);
              go(to);
            }}
          >
            {onClose
              ? button("Close the replay", CLOSE, onClose)
              : button("Save", SAVE, () => saveRecord(record))}
            {button(playing ? "Pause" : "Play", playing ? PAUSE : PLAY, () => {
              if (!playing && moves === total) go(0);
              setPlaying(!playing);
            })}
          </Stepper>
          <p class="mt-1 text-center text-xs text-muted">Move {moves} of {total}</p>
        </div>
      }
    />
  );
}
