import type { JSX } from "preact";
import { isEcho } from "../../browser/flood/input.ts";
import type { Session } from "../../browser/flood/session.ts";
import { ColorSymbol } from "../../components/ColorSymbol.tsx";
import { COLOR_FILLS, COLOR_NAMES } from "../../engine/colors.ts";
import { MAX_MOVES } from "../../engine/flood/board.ts";
import { captures } from "../../engine/flood/game.ts";
import { count } from "../../engine/words.ts";

/** Made once, so that a move does not draw them again. */
const SYMBOLS = COLOR_NAMES.map((_, color) => ColorSymbol({ color }));

/**
 * A button for each color. Without JavaScript they are a form: a move asks for the next position, and the move
 * that ends the game is a POST, which records it.
 */
export function ColorButtons({ session }: { session: Session }): JSX.Element {
  const { board, path, beat } = session.link;
  const position = session.position.value, shown = session.shown.value;
  const ready = session.ready.value, playing = session.playing.value;
  const lastMove = position.moves + 1 >= (board.par ?? MAX_MOVES);
  // A move can only win once every cell left has one color, and the first of them tells which.
  const winner = Number(board.cells[position.captured.indexOf(0)]);
  const gainOf = (color: number): number => captures(board, position, color).length;

  return (
    <form class="colors" action={path} aria-label="Colors" data-many={board.colors > 7 || undefined}>
      {COLOR_NAMES.slice(0, board.colors).map((name, color) => {
        const ends = lastMove || color === winner && position.size + gainOf(color) === board.cells.length;
        return (
          <button
            key={name}
            type="submit"
            name="moves"
            value={shown + color}
            formmethod={ends ? "post" : undefined}
            style={`background:${COLOR_FILLS[color]}`}
            data-color={color}
            data-hinted={session.hint.value === color || undefined}
            aria-label={ready && playing ? `${name}, captures ${count(gainOf(color), "cell")}` : name}
            aria-current={color === position.color || undefined}
            // Once interactive, a button that went `disabled` would drop the keyboard's focus.
            disabled={!playing && !ready}
            aria-disabled={!playing || undefined}
            onClick={(event) => {
              event.preventDefault();
              if (!isEcho(shown.endsWith(`${color}`))) session.pick(color);
            }}
            onPointerMove={(event) =>
              session.preview.value = event.pointerType === "touch" ? undefined : color}
            onFocus={(event) =>
              event.currentTarget.matches(":focus-visible") && (session.preview.value = color)}
            onPointerLeave={() => session.preview.value = undefined}
            onBlur={() => session.preview.value = undefined}
          >
            {SYMBOLS[color]}
          </button>
        );
      })}
      {beat && <input type="hidden" name="beat" value={beat} />}
      {session.history.value.undos > 0 && <input type="hidden" name="undos" value="1" />}
    </form>
  );
}
