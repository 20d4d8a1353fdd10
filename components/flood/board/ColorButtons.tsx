import type { JSX } from "preact";
import { isEcho } from "../../../browser/site/double-tap.ts";
import { offeredColors } from "../../../browser/flood/view.ts";
import type { Session } from "../../../browser/flood/session.ts";
import { CarriedFields } from "../play/CarriedFields.tsx";
import { ColorButton } from "./ColorButton.tsx";
import { MAX_MOVES } from "../../../engine/flood/limits.ts";
import { gainsOf } from "../../../engine/flood/game.ts";
import { say } from "../../../words/say.ts";
import { colorName } from "../../../words/color-name.ts";

/**
 * A button for each color. Without JavaScript they are a form: a move asks for the next position, and the move
 * that ends the game is a POST, which records it.
 */
export function ColorButtons({ session }: { session: Session }): JSX.Element {
  const { link: { board, path }, view } = session;
  const shown = view.shown.value, position = view.position.value;
  const ready = session.ready.value, playing = view.playing.value, pointer = view.pointer.value;
  const lastMove = position.moves + 1 >= (board.par ?? MAX_MOVES);
  const gains = gainsOf(board, position);

  return (
    <form class="colors" action={path} aria-label={say.flood.colors}>
      {offeredColors(session.link).map((color) => {
        const name = colorName(color);
        const ends = lastMove || position.size + gains[color] === board.cells.length;
        return (
          <ColorButton
            key={name}
            type="submit"
            name="moves"
            value={ready ? color : shown + color}
            formmethod={ends ? "post" : undefined}
            color={color}
            preview={view.preview}
            data-color={color}
            pointed={pointer?.color === color}
            data-hinted={pointer?.color === color && pointer.hint || undefined}
            aria-label={ready && playing ? say.flood.colorButton({ color: name, cells: gains[color] }) : name}
            aria-current={color === position.color || undefined}
            // Once interactive, a button that went `disabled` would drop the keyboard's focus.
            disabled={!playing && !ready}
            aria-disabled={!playing || undefined}
            onClick={(event) => {
              event.preventDefault();
              if (!isEcho(view.shown.value.endsWith(`${color}`))) session.pick(color);
            }}
          />
        );
      })}
      <CarriedFields link={session.link} />
      {session.game.history.peek().undos > 0 && <input type="hidden" name="undos" value="1" />}
    </form>
  );
}
