import type { JSX } from "preact";

/** Says that what a form asked for is done. */
export function News({ children }: { children: string }): JSX.Element {
  return <p class="rounded-xl border-2 border-good bg-card px-3 py-2 font-bold" role="status">{children}</p>;
}
