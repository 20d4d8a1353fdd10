/** What is going on, in words: for the eye, and for screen readers. */
import type { ComponentChildren, JSX } from "preact";
import { holderAt, moverOf, type Occupant } from "../../site/occupants.ts";
import type { Scene } from "./scene.ts";
import { lastMoveIn, moveFacts, outcomeText, stepText, subject } from "../words.ts";
import { say } from "../../../words/say.ts";

interface Props {
  scene: Scene;
  players: readonly Occupant[];
}

function headlineOf({ scene: { state, frame, over, scoring, active, told }, players }: Props): string {
  if (over) return outcomeText(state, players);
  if (state.phase === "deal" && !frame) return say.azool.roundOver;
  if (active === undefined) return scoring ? say.azool.scoring : say.azool.dealing;
  if (scoring) return say.azool.scoringSeat(subject(holderAt(players[active], lastMoveIn(told))));
  const { name, you } = moverOf(players[active], lastMoveIn(told) + 1);
  return say.azool.turn({ you: !!you, name });
}

function detailOf({ scene: { state, frame, told, over, scoring, myTurn }, players }: Props): string {
  if (over) return say.azool.gameOver({ rounds: state.round });
  if (scoring) return frame?.caption ?? say.azool.aboutScoring;
  const latest = told.at(-1)!;
  if (latest.kind === "move") {
    const mover = moverOf(players[latest.seat], lastMoveIn(told));
    return say.azool.took({ ...subject(mover), ...moveFacts(told.at(-2)!.state, latest.move) });
  }
  return latest.kind === "deal" && myTurn ? say.azool.pickFirst : stepText(told, players);
}

/** `headline` takes the place of the first line, `notice` that of the second, and `warning` that of the round's number. */
export function Status(
  props: Props & { headline?: string; notice?: string; warning?: string; clock?: ComponentChildren },
): JSX.Element {
  const { state, myTurn, over, lastRound } = props.scene;
  const warning = props.warning ?? (lastRound ? say.azool.lastRound : undefined);
  return (
    <div class="az-status" data-mine={myTurn || over || undefined}>
      <p class="az-headline">{props.headline ?? headlineOf(props)}</p>
      {props.clock}
      <p class="az-round" data-urgent={warning ? true : undefined}>
        {warning ?? say.azool.round({ round: state.round })}
      </p>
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
      {lastRound && !over && <p key="last">{say.azool.isLastRound}</p>}
      {(myTurn || over) && <p key={`turn ${told.length}`}>{headlineOf(props)}</p>}
      {messages.map((text) => text && <p key={text}>{text}</p>)}
    </div>
  );
}
