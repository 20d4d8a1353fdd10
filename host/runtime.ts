/** `$fresh/runtime.ts`: what a page's components can ask of the document around them. */
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { type ContentSecurityPolicy, PageContext } from "./page.ts";

/** Moves its children into the document's head. */
export function Head(props: { children: ComponentChildren }): null {
  useContext(PageContext)?.head.push(props.children);
  return null;
}

/** Edits the page's content security policy, if its route sets `config.csp`. */
export function useCSP(edit: (csp: ContentSecurityPolicy) => void): void {
  const csp = useContext(PageContext)?.csp;
  if (csp) edit(csp);
}
