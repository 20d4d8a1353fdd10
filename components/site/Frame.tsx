import type { ComponentChildren, JSX } from "preact";
import { Icon, OPTIONS } from "./Icon.tsx";

/** The menu: each entry's path, name and icon. */
const SECTIONS = [
  ["/levels", "Ladder", "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10"],
  ["/puzzle", "Puzzles", "M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4.5a2.7 2.7 0 1 1 0 4V21H4z"],
  ["/daily", "Daily", "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4"],
  ["/play", "Free play", "M4 4h16v16H4zm0 8h16m-8-8v16"],
  ["/azool", "Azool", "m12 2 10 10-10 10L2 12zm0 7 3 3-3 3-3-3z"],
  ["/stats", "Stats", "M5 20v-7m7 7V4m7 16V9"],
] as const;

type Section = typeof SECTIONS[number][0];

function Header({ section }: { section?: Section }): JSX.Element {
  return (
    <header class="site-header">
      <a href="/" class="site-name" aria-label="Color Match">
        {/* Lazy, so that a phone, which hides it, does not load it. */}
        <img src="/favicon.svg" alt="" width="30" height="30" loading="lazy" />
        <span>Color Match</span>
      </a>
      <nav class="site-nav" aria-label="Site">
        {SECTIONS.map(([href, name, icon]) => (
          <a key={href} href={href} data-here={href === section || undefined}>
            <Icon d={icon} />
            {name}
          </a>
        ))}
      </nav>
      <a href="/settings" class="site-settings" aria-label="Settings" title="Settings">
        <Icon d={OPTIONS} />
      </a>
    </header>
  );
}

export interface FrameProps {
  /** The entry of the site's menu that this page belongs to. */
  section?: Section;
  /** A game takes the full width and lays itself out; other pages are a column of text with a footer. */
  game?: boolean;
  children: ComponentChildren;
}

/** The site's header, around a page's content. */
export function Frame({ section, game, children }: FrameProps): JSX.Element {
  const inAzool = section === "/azool";
  return (
    <>
      <Header section={section} />
      <main class={game ? "px-3 pb-6" : "mx-auto max-w-3xl px-4 pb-10 pt-4"}>{children}</main>
      {!game && (
        <footer class="flex flex-wrap justify-center gap-x-6 gap-y-2 px-4 pb-8 text-sm text-muted">
          <a class="link" href={inAzool ? "/azool/rules" : "/help"}>How to play</a>
          <a class="link" href="/calendar">Calendar</a>
          <a class="link" href="/groups">Groups</a>
          <a class="link" href="/import">Import a board</a>
          {inAzool
            ? <a class="link" href="/help">Flood rules</a>
            : <a class="link" href="/azool/rules">Azool rules</a>}
          <a class="link" href="/privacy">Privacy</a>
        </footer>
      )}
    </>
  );
}
