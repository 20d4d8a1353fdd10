import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { cellsAt } from "../../../engine/flood/game.ts";
import { say } from "../../../words/say.ts";
import { colorName } from "../../../words/color-name.ts";

/** The position in words, for a screen reader's own table commands, which work by touch too. */
export function BoardTable({ session }: { session: Session }): JSX.Element {
  const { board } = session.link, position = session.view.position.value;
  const cells = [...cellsAt(board, position)];
  return (
    <div
      class="max-h-64 overflow-auto"
      dir="ltr"
      role="group"
      aria-label={say.floodPanels.cells}
      tabIndex={0}
    >
      <table class="whitespace-nowrap text-sm">
        <caption class="text-start text-muted">{say.floodPanels.tableCaption}</caption>
        <tbody>
          {Array.from({ length: board.height }, (_, y) => (
            <tr key={y}>
              <th scope="row" class="pe-2">{say.floodPanels.row({ row: y + 1 })}</th>
              {cells.slice(y * board.width, (y + 1) * board.width).map((color, x) => (
                <td key={x} class="px-1" dir="auto">
                  {position.captured[y * board.width + x]
                    ? say.floodPanels.capturedCell({ color: colorName(color) })
                    : colorName(color)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
