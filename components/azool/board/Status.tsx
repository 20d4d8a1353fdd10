/** What is going on, in words: for the eye, and for screen readers. */
import type { ComponentChildren, JSX } from "preact";
import { holderAt, moverOf, type Occupant } from "../../site/occupants.ts";
import type { Scene } from "./scene.ts";
import { lastMoveIn, moveText, outcomeText, stepText } from "../words.ts";

interface Props {
  scene: Scene;
  players: readonly Occupant[];
}

function headlineOf({ scene: { state, frame, over, scoring, active, told }, players }: Props): string {
  if (over) return outcomeText(state, players);
  if (state.phase === "deal" && !frame) return "The round is over";
  if (active === undefined) return scoring ? "Scoring" : "Dealing";
  if (scoring) return `Scoring: ${holderAt(players[active], lastMoveIn(told)).name}`;
  const { name, you } = moverOf(players[active], lastMoveIn(told) + 1);
  return you ? "Your turn" : `${name}’s turn`;
}

function detailOf({ scene: { state, frame, told, over, scoring, myTurn }, players }: Props): string {
  if (over) return `Game over after ${state.round} rounds.`;
  if (scoring) return frame?.caption ?? "Full lines move a tile to the wall.";
  const latest = told.at(-1)!;
  if (latest.kind === "move") {
    const { name } = moverOf(players[latest.seat], lastMoveIn(told));
    return `${name} took ${moveText(told.at(-2)!.state, latest.move)}.`;
  }
  return latest.kind === "deal" && myTurn ? "Pick a color from a factory." : stepText(told, players);
}

/** `headline` takes the place of the first line, `notice` that of the second, and `warning` that of the round's number. */
export function Status(
  props: Props & { headline?: string; notice?: string; warning?: string; clock?: ComponentChildren },
): JSX.Element {
  const { state, myTurn, over, lastRound } = props.scene;
  const warning = props.warning ?? (lastRound ? "Last round" : undefined);
  return (
    <div class="az-status" data-mine={myTurn || over || undefined}>
      <p class="az-headline">{props.headline ?? headlineOf(props)}</p>
      {props.clock}
      <p class="az-round" data-urgent={warning ? true : undefined}>{warning ?? `Round ${state.round}`}</p>
      <p class="az-detail">{props.notice ?? detailOf(props)}</p>
    </div>
  );
}

/** Each paragraph is read out when it appears, so its key says when it is news. */
export function Announcer(props: Props & { messages: readonly (string | undefined)[] }): JSX.Element {
  const { scene: { told, myTurn, over, lastRound }, players, messages } = props;
  const recent = told.length > 1 ? [...told.keys()].slice(-3) : [];
  return (
    <div class="sr-only" aria-live="polite" data-announcer>
      {recent.map((at) => <p key={at}>{stepText(told.slice(0, at + 1), players)}</p>)}
      {lastRound && !over && <p key="last">This is the last round.</p>}
      {(myTurn || over) && <p key={`turn ${told.length}`}>{headlineOf(props)}</p>}
      {messages.map((text) => text && <p key={text}>{text}</p>)}
    </div>
  );
}
