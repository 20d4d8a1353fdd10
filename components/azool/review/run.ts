/** The review of a game, running for as long as it is on screen. */
import { useEffect, useMemo } from "preact/hooks";
import { ReviewRun } from "../../../browser/azool/review.ts";
import { onReviewed } from "../../../browser/azool/reviewed.ts";
import { loadGame, turnsOf } from "../../../engine/azool/game.ts";
import type { Transcript } from "../../../engine/azool/transcript.ts";
import { holderAt, type Occupant } from "../../site/occupants.ts";
import { stepsByMover } from "./costs.ts";

export interface ReviewedGame {
  transcript: Transcript;
  players: readonly Occupant[];
  /** The side from which the game is seen: its board is in front, and its moves are studied first. */
  home: number;
}

export function useRun({ transcript, players, home }: ReviewedGame, worker: string): ReviewRun {
  const run = useMemo(() => {
    const turns = turnsOf(transcript), [own] = stepsByMover(turns, players[home], home).values();
    return new ReviewRun(turns, own, worker);
  }, [transcript]);
  useEffect(() => {
    run.start();
    return () => run.stop();
  }, [run]);

  const done = run.status.value === "done";
  useEffect(() => {
    if (!done || !holderAt(players[home], -1).you || loadGame(transcript).state.phase !== "over") return;
    const moves = run.own.map((step) => {
      const { state, played } = run.turns[step];
      return { step, state, played: played!, analysis: run.findings.value.analyses[step]! };
    });
    onReviewed({ transcript, seat: home, moves });
  }, [done]);
  return run;
}
