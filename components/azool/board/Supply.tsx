/** The tiles on offer: the factories and the center, with the bag and the lid beside them. */
import type { JSX } from "preact";
import { isSamePick, type Source, type TilePick } from "../../../engine/azool/moves.ts";
import type { State } from "../../../engine/azool/state.ts";
import { type Color, COLORS, countOf, FACTORY_SIZE } from "../../../engine/azool/tiles.ts";
import { PILE_HEIGHT, spot } from "./spots.ts";
import { Stock } from "./Stock.tsx";
import { Tile } from "./Tile.tsx";
import { pickFacts } from "../words.ts";
import { say } from "../../../words/say.ts";

interface Props {
  state: State;
  picked?: TilePick;
  hinted?: TilePick;
  /** Where the last move took from, and what lay there before. */
  taken?: TilePick & { readonly tiles: readonly Color[] };
  /** Left out while this device may not move. */
  onPick?: (pick: TilePick, event: MouseEvent) => void;
}

/** The attributes of a button that picks the tiles of one color. */
function pickButton(
  { state, picked, hinted, onPick }: Props,
  from: Source,
  color: Color,
): JSX.ButtonHTMLAttributes {
  const pick = { from, color };
  const hooks = { "data-pick": `${from}-${color}`, "data-wanted": isSamePick(pick, hinted) || undefined };
  return {
    ...hooks,
    "aria-label": say.azool.pick(pickFacts(state, pick)),
    "aria-pressed": isSamePick(pick, picked),
    "aria-disabled": !onPick,
    onClick: (event) => onPick?.(pick, event),
  };
}

/** Where a factory stands when there is room to set them in a ring, as fractions of its radius. */
function ringPlace(index: number, count: number): JSX.CSSProperties {
  const angle = 2 * Math.PI * index / count;
  return { "--x": Math.sin(angle).toFixed(3), "--y": (-Math.cos(angle)).toFixed(3) };
}

function Factory({ from, ...props }: Props & { from: number }): JSX.Element {
  const { factories } = props.state, tiles = factories[from];
  const taken = props.taken?.from === from ? props.taken : undefined;

  function tileAt(place: number): JSX.Element | undefined {
    if (taken && taken.tiles[place] === taken.color) return <Tile piece={taken.color} look="ghost" />;
    const color = tiles[place];
    if (color === undefined) return;
    // Every tile can be tapped, but the keyboard and screen readers meet each color once.
    const repeat = tiles.indexOf(color) < place;
    return (
      <button
        type="button"
        {...pickButton(props, from, color)}
        data-color={color}
        tabIndex={repeat ? -1 : undefined}
        aria-hidden={repeat || undefined}
      >
        <Tile piece={color} />
      </button>
    );
  }

  return (
    <div
      class="az-factory"
      data-empty={tiles.length === 0 || undefined}
      data-taken={taken ? true : undefined}
      style={ringPlace(from, factories.length)}
    >
      {Array.from(
        { length: FACTORY_SIZE },
        (_, place) => (
          <span key={place} class="az-spot" data-spot={spot.factory(from, place)}>{tileAt(place)}</span>
        ),
      )}
      <span class="az-number" aria-hidden="true">{from + 1}</span>
    </div>
  );
}

function Pile({ color, ...props }: Props & { color: Color }): JSX.Element {
  const count = countOf(props.state.center, color),
    wasTaken = isSamePick({ from: "center", color }, props.taken);
  const tiles = Array.from(
    { length: PILE_HEIGHT },
    (_, place) => (
      <span key={place} class="az-spot" data-spot={spot.pile(color, place)} style={{ "--place": place }}>
        {place < count
          ? <Tile piece={color} />
          : place === 0 && wasTaken && <Tile piece={color} look="ghost" />}
      </span>
    ),
  );
  if (count === 0) return <span class="az-pile">{tiles}</span>;
  return (
    <button type="button" class="az-pile" {...pickButton(props, "center", color)}>
      {tiles}
      <span key={count} class="az-count">{count}</span>
    </button>
  );
}

export function Supply(props: Props): JSX.Element {
  const { state, picked, taken } = props;
  // Factories keep their places until those in use fit one row of a phone's two.
  const inUse = state.factories.filter((tiles, from) => tiles.length > 0 || taken?.from === from).length;
  const sparse = inUse <= Math.ceil(state.factories.length / 2);
  return (
    <div
      class="az-supply"
      dir="ltr"
      role="group"
      aria-label={say.azool.supply}
      tabIndex={-1}
      data-sparse={sparse || undefined}
    >
      {state.factories.map((_, from) => <Factory key={from} from={from} {...props} />)}
      <div class="az-pool">
        <div class="az-center">
          <span class="az-pile" data-lifted={picked?.from === "center" || undefined}>
            <span class="az-spot" data-spot={spot.marker}>
              {state.marker === null && state.phase === "draft" && (
                <span role="img" aria-label={say.azool.markerInCenter}>
                  <Tile piece="marker" />
                </span>
              )}
            </span>
          </span>
          {COLORS.map((color) => <Pile key={color} color={color} {...props} />)}
        </div>
        <Stock state={state} />
      </div>
    </div>
  );
}
