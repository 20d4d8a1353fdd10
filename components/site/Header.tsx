import type { JSX } from "preact";
import { say } from "../../words/say.ts";
import { Icon, OPTIONS, PERSON } from "./Icon.tsx";
import { Logo } from "./Logo.tsx";

const GAMES = "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10-1v8l7-4z";
const PEOPLE = "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c1-6 13-6 14 0M16 5c4 1 4 6 0 7m3 4q2.5 1 3 4";

/**
 * The menu. Each entry opens a page of choices, never a game, and is lit on the `pages` that belong to it. A new game
 * is a card on /games, not an entry. `setMark` finds an entry by its `href`: Today carries the mark for tables that
 * wait for the player, in any game, and Groups the mark for news from groups.
 */
const ENTRIES = [
  { href: "/today", name: "today", icon: <Logo size={22} />, pages: /^\/(today|daily|calendar)\b/ },
  {
    href: "/games",
    name: "play",
    icon: <Icon d={GAMES} />,
    pages: /^\/(games|levels?|finale|puzzles?|play|board|import|azool|duel)\b/,
  },
  { href: "/groups", name: "groups", icon: <Icon d={PEOPLE} />, pages: /^\/groups\b/ },
  { href: "/stats", name: "you", icon: <Icon d={PERSON} />, pages: /^\/(stats|player|link|sign-in)\b/ },
] as const;

/** A bar under the thumb on an upright phone, and along the top elsewhere. `path` is the page's own. */
export function Header({ path }: { path: string }): JSX.Element {
  return (
    <header class="site-header">
      <a href="/today" class="site-name" aria-label="Color Match">
        <Logo size={30} />
        <span>Color Match</span>
      </a>
      <nav class="site-nav" aria-label={say.site.menu}>
        {ENTRIES.map(({ href, name, icon, pages }) => (
          <a key={href} href={href} aria-current={pages.test(path) || undefined}>
            {icon}
            {say.site.entries[name]}
          </a>
        ))}
      </nav>
      {/* It stands apart from the entries, since it opens over the page and leaves a game where it is. */}
      <a href="/settings" class="site-settings" aria-label={say.site.settings} title={say.site.settings}>
        <Icon d={OPTIONS} />
      </a>
    </header>
  );
}
