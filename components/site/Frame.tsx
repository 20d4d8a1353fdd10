import type { ComponentChildren, JSX } from "preact";
import { markup } from "./markup.ts";

const SECTIONS = [
  ["/levels", "Ladder"],
  ["/daily", "Daily"],
  ["/play", "Free play"],
  ["/azool", "Azool"],
  ["/stats", "Stats"],
] as const;

export interface FrameProps {
  /** The entry of the site's menu that this page belongs to. */
  section?: typeof SECTIONS[number][0];
  /** A game takes the full width and lays itself out; other pages are a column of text with a footer. */
  game?: boolean;
  children: ComponentChildren;
}

const headers: Record<string, string> = {};

function header(section: string | undefined): string {
  const links = SECTIONS.map(([href, name]) =>
    `<a href="${href}"${href === section ? " data-here" : ""}>${name}</a>`
  );
  return `<a href="/" class="flex flex-none items-center gap-2 text-xl font-extrabold tracking-tight">` +
    `<img src="/favicon.svg" alt="" width="30" height="30"><span class="sr-only sm:not-sr-only">Color Match</span></a>` +
    `<nav class="site-nav flex text-sm font-bold sm:text-base" aria-label="Site">${links.join("")}</nav>`;
}

/** The site's header, around a page's content. */
export function Frame({ section, game, children }: FrameProps): JSX.Element {
  return (
    <>
      <header
        class="site-header mx-auto flex h-12 max-w-5xl items-center justify-between px-3 sm:h-16"
        {...markup(headers[section ?? ""] ??= header(section))}
      />
      <main class={game ? "px-3 pb-6" : "mx-auto max-w-3xl px-4 pb-10 pt-4"}>{children}</main>
      {!game && (
        <footer class="flex flex-wrap justify-center gap-x-6 gap-y-2 px-4 pb-8 text-sm text-muted">
          <a class="link" href="/help">How to play</a>
          <a class="link" href="/import">Import a board</a>
          <a class="link" href="/azool/rules">Azool rules</a>
        </footer>
      )}
    </>
  );
}
