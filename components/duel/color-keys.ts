import { useLayoutEffect, useRef } from "preact/hooks";
import { listenForKeys } from "../../browser/site/keys.ts";
import { COLORS } from "../../engine/duel/board.ts";

/** Lets the keys 1 to 6 pick a color. */
export function useColorKeys(pick: (color: number) => unknown): void {
  const latest = useRef(pick);
  latest.current = pick;
  useLayoutEffect(() => {
    const keys = Array.from({ length: COLORS }, (_, color) => [color + 1, () => latest.current(color)]);
    return listenForKeys(Object.fromEntries(keys));
  }, []);
}
