import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type TilePick, tilesAt } from "../../../engine/azool/moves.ts";
import { Icon } from "../../site/Icon.tsx";
import { Breakdown } from "./Breakdown.tsx";
import { SKIP } from "../icons.ts";
import type { Occupant } from "../../site/occupants.ts";
import type { Scene } from "./scene.ts";
import { Supply } from "./Supply.tsx";
import { say } from "../../../words/say.ts";

interface Props {
  scene: Scene;
  players: readonly Occupant[];
  picked?: TilePick;
  hinted?: TilePick;
  onPick?: (pick: TilePick, event: MouseEvent) => void;
  onSkip: () => void;
  /** The ways on, under the final scores. */
  ending: ComponentChildren;
}

/** The middle of the table, where the supply, the skip button and the result take one another's place. */
export function Middle({ scene, players, picked, hinted, onPick, onSkip, ending }: Props): JSX.Element {
  const { state, frame, told, scoring, over } = scene;
  const box = useRef<HTMLDivElement>(null);

  // Whichever of them goes passes the focus on.
  const hadFocus = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    box.current!.querySelector<HTMLElement>("[data-result], .az-supply")!.focus({ preventScroll: true });
  });

  const latest = told.at(-1)!;
  const taken = latest.kind === "move" && !scoring
    ? { ...latest.move, tiles: tilesAt(told.at(-2)!.state, latest.move.from) }
    : undefined;
  return (
    <div ref={box} class="az-middle">
      {over ? <Breakdown state={state} players={players}>{ending}</Breakdown> : (
        <Supply
          state={state}
          picked={frame?.picked ?? picked}
          hinted={hinted}
          taken={taken}
          onPick={onPick}
        />
      )}
      {scoring && (
        <button type="button" class="btn az-skip" data-skip onClick={onSkip}>
          <Icon d={SKIP} />
          {say.azool.skip}
        </button>
      )}
    </div>
  );
}
