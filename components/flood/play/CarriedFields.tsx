import type { JSX } from "preact";
import { type BoardLink, carriedQuery } from "../../../engine/flood/link.ts";

/** Carries a challenge, and the mark of help, from one form to the next in a game played without JavaScript. */
export function CarriedFields({ link }: { link: BoardLink }): JSX.Element {
  return (
    <>
      {[...new URLSearchParams(carriedQuery(link))].map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
    </>
  );
}
