import type { JSX } from "preact";
import { COLORS } from "../../../engine/azool/tiles.ts";
import { Tile } from "./Tile.tsx";

const PIECES = 30;

/** One shower of tiles, for a win. The steps are coprime with the count, which scatters them evenly. */
export function Confetti(): JSX.Element {
  return (
    <div class="az-confetti">
      {Array.from({ length: PIECES }, (_, i) => (
        <span
          key={i}
          style={{
            left: `${i * 100 / PIECES}%`,
            animationDelay: `${i * 13 % PIECES * 30}ms`,
            "--turn": `${(i * 7 % PIECES - PIECES / 2) * 40}deg`,
          }}
        >
          <Tile piece={COLORS[i % COLORS.length]} />
        </span>
      ))}
    </div>
  );
}
