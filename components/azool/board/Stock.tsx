import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { State } from "../../../engine/azool/state.ts";
import { COLORS, sum, TILE_PALETTE } from "../../../engine/azool/tiles.ts";
import { Dialog } from "../../site/Dialog.tsx";
import { Icon } from "../../site/Icon.tsx";
import { BAG, LID } from "../icons.ts";
import { spot } from "./spots.ts";
import { Tile } from "./Tile.tsx";
import { say } from "../../../words/say.ts";
import { colorName } from "../../../words/color-name.ts";

/** How many tiles the bag and the lid hold. A tap counts them by color. */
export function Stock({ state }: { state: State }): JSX.Element {
  const [open, setOpen] = useState(false);
  const stores = [
    { name: say.azool.bag, icon: BAG, place: spot.bag, counts: state.bag },
    { name: say.azool.lid, icon: LID, place: spot.lid, counts: state.lid },
  ];
  return (
    <>
      <button type="button" class="az-stock" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {stores.map(({ name, icon, place, counts }) => (
          <span key={name}>
            <span data-spot={place}>
              <Icon d={icon} />
            </span>
            {name} <b>{sum(counts)}</b>
          </span>
        ))}
      </button>
      {open && (
        <Dialog title={say.azool.stock} onClose={() => setOpen(false)}>
          <table class="az-counts">
            <thead>
              <tr>
                <td />
                {COLORS.map((color) => (
                  <th key={color} scope="col">
                    <Tile piece={color} />
                    <span class="sr-only">{colorName(TILE_PALETTE[color])}</span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {stores.map(({ name, counts }) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  {counts.map((count, color) => <td key={color}>{count}</td>)}
                </tr>
              ))}
            </tbody>
          </table>
          <p class="mt-2 text-sm text-muted">
            {say.azool.aboutStock}
          </p>
        </Dialog>
      )}
    </>
  );
}
