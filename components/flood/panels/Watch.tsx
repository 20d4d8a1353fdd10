import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { Playback } from "../../site/Playback.tsx";

interface Props {
  session: Session;
  moves: string;
  /** The step to begin at. */
  from?: number;
  /** Whether it waits for the player to start it. */
  paused?: boolean;
  children: ComponentChildren;
}

/** Takes over the board, and plays `moves` on it step by step. */
export function Watch({ session, moves, from = 0, paused, children }: Props): JSX.Element {
  const show = (step: number): void => {
    session.watched.value = moves.slice(0, step);
  };
  useLayoutEffect(() => show(from), []);
  return (
    <>
      <Playback
        step={session.watched.value?.length ?? 0}
        steps={moves.length}
        onStep={show}
        from={from}
        paused={paused}
      />
      {children}
    </>
  );
}
