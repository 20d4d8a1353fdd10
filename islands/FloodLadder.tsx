import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { knownClimb } from "../browser/flood/progress.ts";
import { Ladder } from "../components/flood/ladder/Ladder.tsx";
import type { Climb } from "../engine/flood/climb.ts";

interface Props {
  /** Each level that the record has won, with its stars. */
  won: [number, number][];
  /** The games in progress that the server knows of. */
  games: string[];
  bests: (number | null)[];
}

/** The ladder as the server knows it, and then with the device's games in progress and unsent wins. */
export default function FloodLadder({ won, games, bests }: Props): JSX.Element {
  const [climb, setClimb] = useState<Climb>({ won: new Map(won), games });
  useLayoutEffect(() => {
    const known = knownClimb(won);
    setClimb({ ...known, games: [...known.games, ...games] });
  }, []);
  return <Ladder climb={climb} bests={bests} />;
}
