import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { COLOR_NAMES } from "../../../engine/colors.ts";
import { cellsAt } from "../../../engine/flood/game.ts";

/** The position in words, for a screen reader's own table commands, which work by touch too. */
export function BoardTable({ session }: { session: Session }): JSX.Element {
  const { board } = session.link, position = session.view.position.value;
  const cells = [...cellsAt(board, position)];
  return (
    <div class="max-h-64 overflow-auto" role="group" aria-label="Cells" tabIndex={0}>
      <table class="whitespace-nowrap text-sm">
        <caption class="text-left text-muted">The board, row by row</caption>
        <tbody>
          {Array.from({ length: board.height }, (_, y) => (
            <tr key={y}>
              <th scope="row" class="pr-2">{`Row ${y + 1}`}</th>
              {cells.slice(y * board.width, (y + 1) * board.width).map((color, x) => (
                <td key={x} class="px-1">
                  {`${COLOR_NAMES[Number(color)]}${
                    position.captured[y * board.width + x] ? ", captured" : ""
                  }`}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
