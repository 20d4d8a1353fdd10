import type { JSX } from "preact";
import { guardAcrossPages } from "../../browser/double-tap.ts";
import { InlineScript } from "./InlineScript.tsx";

/** Keeps the second half of a double tap that opened this page from acting on it. */
export function DoubleTapGuard(): JSX.Element {
  return <InlineScript run={guardAcrossPages} />;
}
