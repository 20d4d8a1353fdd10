/** The way from a game to its rules, and back. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameKind } from "../../engine/tables/games.ts";
import { HELP, Icon } from "./Icon.tsx";
import { say } from "../../words/say.ts";

/** For the row under the board. */
export function RulesControl({ kind }: { kind: GameKind }): JSX.Element {
  const [query, setQuery] = useState("");
  useEffect(() => setQuery(`?${new URLSearchParams({ game: location.pathname + location.search })}`), []);
  return (
    <a class="btn board-control" href={`/${kind}/rules${query}`}>
      <Icon d={HELP} />
      {say.site.rules}
    </a>
  );
}

/** The rules' main button. `query` is the page's, as the server saw it. */
export function RulesButton({ kind, ...drawn }: { kind: GameKind; query: string }): JSX.Element {
  const [query, setQuery] = useState(drawn.query);
  // The copy of the page that is kept for offline use was drawn without one.
  useEffect(() => setQuery(location.search), []);
  const game = new URLSearchParams(query).get("game") ?? "";
  return (
    <p class="mb-6 text-center">
      {/^\/(\w+)\/\w[\w/-]*(\?|$)/.exec(game)?.[1] === kind
        ? <a class="btn-main px-8" href={game}>{say.site.backToGame}</a>
        : <a class="btn-main px-8" href={`/${kind}`}>{say.site.playGame({ game: say.names.games[kind] })}</a>}
    </p>
  );
}
