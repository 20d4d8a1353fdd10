import type { ComponentChildren, JSX } from "preact";
import { Header, type Section } from "./Header.tsx";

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
