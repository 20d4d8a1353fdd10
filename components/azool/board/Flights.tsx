import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Tile } from "./Tile.tsx";
import { type Flight, FLIGHT_MS } from "./frames.ts";

/** The width at which a flying tile is drawn, before it is scaled to the places it leaves and reaches. */
const SIZE = 48;

/** Tiles in the air, over the `data-spot` elements of its parent, which already show where they end up. */
export function Flights({ flights }: { flights?: readonly Flight[] }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const layer = ref.current!, origin = layer.getBoundingClientRect();
    const find = (name: string): Element | null =>
      layer.parentElement!.querySelector(`[data-spot="${name}"]`);
    const between = (a: DOMRect, b: DOMRect, part: number, lift = 1): string => {
      const mix = (side: "x" | "y" | "width"): number => a[side] + (b[side] - a[side]) * part;
      const x = mix("x") - origin.x + (mix("width") - SIZE) / 2,
        y = mix("y") - origin.y + (mix("width") - SIZE) / 2;
      return `translate(${x}px,${y}px) scale(${mix("width") / SIZE * lift})`;
    };
    // Everything is measured before anything is animated, so that the page is laid out once.
    const routes = (flights ?? []).map((flight) => {
      const [from, to] = [flight.from, flight.to].map(find);
      return { ...flight, end: to, a: from?.getBoundingClientRect(), b: to?.getBoundingClientRect() };
    });
    const animations = routes.flatMap(({ a, b, end, delay, lands, from }, i) => {
      if (!a || !b) return [];
      const flying = layer.children[i].animate([
        { transform: between(a, b, 0), opacity: from === "bag" ? 0 : 1 },
        { transform: between(a, b, 0.5, 1.25), opacity: 1 },
        { transform: between(a, b, 1), opacity: lands ? 1 : 0.4 },
      ], { duration: FLIGHT_MS, delay, easing: "cubic-bezier(.45,0,.25,1)", fill: "backwards" });
      // A pile's count waits for the tile too.
      const arriving = [
        end!.querySelector(".az-tile:not([data-look=print])"),
        end!.parentElement!.querySelector(":scope > .az-count"),
      ];
      const waiting = arriving.map((part) => lands && part?.animate({ opacity: [0, 0] }, delay + FLIGHT_MS));
      return [flying, ...waiting.filter((animation) => !!animation)];
    });
    return () => animations.forEach((animation) => animation.cancel());
  }, [flights]);

  return (
    <div ref={ref} class="az-flights" style={{ fontSize: `${SIZE}px` }}>
      {flights?.map(({ piece }, i) => <Tile key={i} piece={piece} />)}
    </div>
  );
}
