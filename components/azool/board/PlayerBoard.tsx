/** One seat's pattern lines, wall and floor. It scales to the width it is given. */
import type { ComponentChildren, JSX } from "preact";
import type { Preview, Target } from "../../../engine/azool/moves.ts";
import type { Board } from "../../../engine/azool/state.ts";
import { type Color, FLOOR_COSTS, floorCost, ROWS, wallColor } from "../../../engine/azool/tiles.ts";
import { spot } from "./spots.ts";
import { Tile } from "./Tile.tsx";
import { floorText, lineText, previewText, signed, wallText } from "../words.ts";
import { say } from "../../../words/say.ts";

/** Tiles in hand, and what each place would do with them. */
export interface Placing {
  readonly color: Color;
  /** Has the legal targets only. */
  readonly previews: ReadonlyMap<Target, Preview>;
  /** The target under the pointer or the focus. */
  readonly aim?: Target;
  readonly hinted?: Target;
}

/** Points being scored: shown over the spot `at`, with the spots that earn them lit. */
export interface Award {
  readonly points: number;
  readonly at: string;
  readonly lit: readonly string[];
}

export interface TargetHandlers {
  onAim(to: Target | undefined): void;
  onPlace(to: Target): void;
}

interface Props {
  board: Board;
  seat: number;
  /** The spots that this seat's last move filled. */
  marked?: readonly string[];
  award?: Award;
  placing?: Placing;
  /** Makes the lines and the floor buttons. */
  handlers?: TargetHandlers;
}

export function PlayerBoard({ board, seat, marked, award, placing, handlers }: Props): JSX.Element {
  const aimed = placing?.aim === undefined ? undefined : placing.previews.get(placing.aim);
  const look = (name: string): "last" | undefined => marked?.includes(name) ? "last" : undefined;

  const place = (name: string, tile: ComponentChildren, attributes?: object): JSX.Element => (
    <span
      key={name}
      class="az-spot"
      data-spot={name}
      data-lit={award?.lit.includes(name) || undefined}
      {...attributes}
    >
      {tile}
      {award?.at === name && <b key={award} class="az-award" data-points={signed(award.points)} />}
    </span>
  );

  const target = (to: Target, text: string, children: ComponentChildren): JSX.Element => {
    const preview = placing?.previews.get(to);
    const shared = {
      class: to === "floor" ? "az-floor" : "az-line",
      "data-legal": preview ? true : undefined,
      "data-aimed": preview && placing?.aim === to ? true : undefined,
      "data-hinted": placing?.hinted === to || undefined,
      "aria-label": preview ? `${text} ${previewText(preview)}` : text,
    };
    if (!handlers) return <div key={to} role="img" {...shared}>{children}</div>;
    const onHover = (aim?: Target) => (event: PointerEvent): void => {
      if (event.pointerType === "mouse") handlers.onAim(aim);
    };
    return (
      <button
        key={to}
        type="button"
        {...shared}
        data-target={to}
        aria-disabled={!preview}
        onPointerEnter={onHover(to)}
        onPointerLeave={onHover()}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && handlers.onAim(to)}
        onClick={() => handlers.onPlace(to)}
      >
        {children}
        {preview && preview.cost > 0 && <b class="az-cost" data-points={signed(-preview.cost)} />}
      </button>
    );
  };

  return (
    <div class="az-fit">
      <div class="az-board" dir="ltr" data-placing={placing ? true : undefined}>
        <div>
          {board.lines.map(({ color, count }, row) => {
            const held = count + (placing?.previews.get(row)?.placed ?? 0);
            const places = ROWS.slice(0, row + 1).map((i) => {
              const name = spot.line(seat, row, i);
              return place(
                name,
                i < count
                  ? <Tile piece={color!} look={look(name)} />
                  : i < held && <Tile piece={placing!.color} look="ghost" />,
              );
            });
            return target(row, lineText(board, row), [
              <span key="arrow" class="az-arrow" data-full={count > row || undefined} />,
              ...places,
              held > 0 && <span key="held" class="az-held" data-held={`${held}/${row + 1}`} />,
            ]);
          })}
        </div>
        <div class="az-wall" role="img" aria-label={wallText(board)}>
          {board.wall.flatMap((cells, row) =>
            cells.map((filled, column) =>
              place(spot.wall(seat, row, column), [
                <Tile key="print" piece={wallColor(row, column)} look="print" />,
                filled && <Tile key="tile" piece={wallColor(row, column)} />,
              ])
            )
          )}
        </div>
        {target("floor", floorText(board), [
          ...FLOOR_COSTS.map((cost, space) => {
            const name = spot.floor(seat, space), piece = (aimed ?? board).floor[space];
            return place(
              name,
              piece !== undefined && (
                <Tile piece={piece} look={space < board.floor.length ? look(name) : "ghost"} />
              ),
              { "data-cost": signed(-cost) },
            );
          }),
          <span
            key="total"
            class="az-floor-total"
            data-label={say.azool.floorLabel}
            data-points={board.floor.length > 0 ? signed(-floorCost(board.floor.length)) : undefined}
          />,
        ])}
      </div>
    </div>
  );
}
