import type { ComponentChildren, JSX } from "preact";
import { say } from "../../words/say.ts";
import { Header } from "./Header.tsx";

export interface FrameProps {
  /** The page's own, by which the menu shows where the player is. */
  path?: string;
  /** A game takes the full width and lays itself out; other pages are a column of text with a footer. */
  game?: boolean;
  children: ComponentChildren;
}

/** The site's menu, around a page's content. */
export function Frame({ path = "", game, children }: FrameProps): JSX.Element {
  return (
    <>
      <Header path={path} />
      <main class={game ? "px-3 pb-6" : "mx-auto max-w-3xl px-4 pb-10 pt-4"}>{children}</main>
      {!game && (
        <footer class="flex flex-wrap justify-center gap-x-6 gap-y-2 px-4 pb-8 text-sm text-muted">
          <a class="link" href="/help">{say.site.floodRules}</a>
          <a class="link" href="/duel/rules">{say.site.duelRules}</a>
          <a class="link" href="/azool/rules">{say.site.azoolRules}</a>
          <a class="link" href="/privacy">{say.site.privacy}</a>
        </footer>
      )}
    </>
  );
}
