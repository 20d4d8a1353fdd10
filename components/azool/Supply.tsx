/** The middle of the table: the factories, the center, the bag and the lid. */
import type { JSX } from "preact";
import type { Move, Source } from "../../engine/azool/moves.ts";
import type { State } from "../../engine/azool/state.ts";
import { type Color, COLORS, countOf, FACTORY_SIZE, sum, TILE_NAMES } from "../../engine/azool/tiles.ts";
import { Icon } from "../site/Icon.tsx";
import { BAG, LID } from "./icons.ts";
import { PILE_HEIGHT, spot } from "./spots.ts";
import { Tile } from "./Tile.tsx";
import { sourceName } from "./words.ts";

/** The first half of a move. */
export type Pick = Omit<Move, "to">;

interface Props {
  state: State;
  picked?: Pick;
  /** Where the last move took from, and what lay there before. */
  taken?: Pick & { readonly tiles: readonly Color[] };
  /** Left out while this device may not move. */
  onPick?: (pick: Pick, event: MouseEvent) => void;
}

/** Where a factory stands when there is room to set them in a ring, as fractions of its radius. */
function ringPlace(index: number, count: number): JSX.CSSProperties {
  const angle = 2 * Math.PI * index / count;
  return { "--x": Math.sin(angle).toFixed(3), "--y": (-Math.cos(angle)).toFixed(3) };
}

export function Supply({ state, picked, taken, onPick }: Props): JSX.Element {
  const isPicked = (from: Source, color: Color): boolean => picked?.from === from && picked.color === color;
  const button = (from: Source, color: Color, count: number): JSX.ButtonHTMLAttributes => ({
    "aria-label": `${count} ${TILE_NAMES[color]} from ${sourceName(from)}`,
    "aria-pressed": isPicked(from, color),
    "aria-disabled": !onPick,
    onClick: (event) => onPick?.({ from, color }, event),
  });

  return (
    <div class="az-supply" role="group" aria-label="Factories and center" tabIndex={-1}>
      {state.factories.map((tiles, from) => (
        <div
          key={from}
          class="az-factory"
          data-empty={tiles.length === 0 ? from + 1 : undefined}
          data-taken={taken?.from === from || undefined}
          style={ringPlace(from, state.factories.length)}
        >
          {Array.from({ length: FACTORY_SIZE }, (_, place) => {
            const color = tiles[place];
            // Every tile can be tapped, but the keyboard and screen readers meet each color once.
            const repeat = tiles.indexOf(color) < place;
            return (
              <span key={place} class="az-spot" data-spot={spot.factory(from, place)}>
                {color !== undefined
                  ? (
                    <button
                      type="button"
                      {...button(from, color, countOf(tiles, color))}
                      data-pick={`${from}-${color}`}
                      data-color={color}
                      tabIndex={repeat ? -1 : undefined}
                      aria-hidden={repeat || undefined}
                    >
                      <Tile piece={color} />
                    </button>
                  )
                  : taken?.from === from && taken.tiles[place] === taken.color && (
                    <Tile piece={taken.color} look="ghost" />
                  )}
              </span>
            );
          })}
        </div>
      ))}
      <div class="az-center">
        <span class="az-pile" data-lifted={picked?.from === "center" || undefined}>
          <span class="az-spot" data-spot={spot.marker}>
            {state.marker === null && state.phase === "draft" && (
              <span role="img" aria-label="The marker is in the center">
                <Tile piece="marker" />
              </span>
            )}
          </span>
        </span>
        {COLORS.map((color) => {
          const count = countOf(state.center, color);
          const tiles = Array.from(
            { length: PILE_HEIGHT },
            (_, place) => (
              <span
                key={place}
                class="az-spot"
                data-spot={spot.pile(color, place)}
                style={{ "--place": place }}
              >
                {place < count
                  ? <Tile piece={color} />
                  : place === 0 && taken?.from === "center" && taken.color === color && (
                    <Tile piece={color} look="ghost" />
                  )}
              </span>
            ),
          );
          return count === 0 ? <span key={color} class="az-pile">{tiles}</span> : (
            <button
              key={color}
              type="button"
              class="az-pile"
              {...button("center", color, count)}
              data-pick={`center-${color}`}
            >
              {tiles}
              <span key={count} class="az-count">{count}</span>
            </button>
          );
        })}
      </div>
      <p class="az-stock">
        {([["Bag", BAG, spot.bag, state.bag], ["Lid", LID, spot.lid, state.lid]] as const).map((
          [name, icon, place, counts],
        ) => (
          <span
            key={name}
            title={COLORS.map((color) => `${counts[color]} ${TILE_NAMES[color]}`).join(", ")}
          >
            <span data-spot={place}>
              <Icon d={icon} />
            </span>
            {name} <b>{sum(counts)}</b>
          </span>
        ))}
      </p>
    </div>
  );
}
