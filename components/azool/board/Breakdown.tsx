import type { ComponentChildren, JSX } from "preact";
import { standings, winners } from "../../../engine/azool/scoring.ts";
import type { State } from "../../../engine/azool/state.ts";
import { BONUS } from "../../../engine/azool/tiles.ts";
import type { Occupant } from "../../site/occupants.ts";
import { say } from "../../../words/say.ts";

const COLUMNS = ["before", "row", "column", "color", "total"] as const;

interface Props {
  state: State;
  players: readonly Occupant[];
  /** The ways on. */
  children: ComponentChildren;
}

/** Where each seat's final score came from, best first. */
export function Breakdown({ state, players, children }: Props): JSX.Element {
  const won = winners(state);
  const ranked = standings(state).map((standing, seat) => ({ ...standing, seat }))
    .sort((a, b) => b.total - a.total || b.rows.length - a.rows.length);
  const byRows = won.length < ranked.filter(({ total }) => total === ranked[0].total).length;
  return (
    <div class="az-result" role="group" aria-label={say.azool.result} tabIndex={-1} data-result>
      <table>
        <thead>
          <tr>
            <th scope="col">{say.azool.player}</th>
            {COLUMNS.map((key) => <th key={key} scope="col">{say.azool.columns[key]}</th>)}
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ seat, score, rows, columns, colors, total }) => (
            <tr key={seat} data-won={won.includes(seat) || undefined}>
              <th scope="row">
                <bdi>{players[seat].name}</bdi>
              </th>
              <td>{score}</td>
              <td>
                <bdi dir="ltr">+{rows.length * BONUS.row}</bdi>
              </td>
              <td>
                <bdi dir="ltr">+{columns.length * BONUS.column}</bdi>
              </td>
              <td>
                <bdi dir="ltr">+{colors.length * BONUS.color}</bdi>
              </td>
              <td data-total={seat}>{total}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {byRows && <p class="text-center text-sm text-muted">{say.azool.tie}</p>}
      {children && <div class="flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}
