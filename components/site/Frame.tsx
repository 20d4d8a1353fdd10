import type { ComponentChildren, JSX } from "preact";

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

function Header({ section }: Pick<FrameProps, "section">): JSX.Element {
  return (
    <header class="site-header">
      <a href="/" class="site-name">
        <img src="/favicon.svg" alt="" width="30" height="30" />
        <span>Color Match</span>
      </a>
      <nav class="site-nav" aria-label="Site">
        {SECTIONS.map(([href, name]) => (
          <a key={href} href={href} data-here={href === section || undefined}>{name}</a>
        ))}
      </nav>
    </header>
  );
}

/** The site's header, around a page's content. */
export function Frame({ section, game, children }: FrameProps): JSX.Element {
  return (
    <>
      <Header section={section} />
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
