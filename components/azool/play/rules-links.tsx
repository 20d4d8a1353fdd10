/** The way from a game to the rules, and back. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HELP, Icon } from "../../site/Icon.tsx";

const RULES_PATH = "/azool/rules";

/** For the row under the board. */
export function RulesControl(): JSX.Element {
  const [href, setHref] = useState(RULES_PATH);
  useEffect(
    () => setHref(`${RULES_PATH}?${new URLSearchParams({ game: location.pathname + location.search })}`),
    [],
  );
  return (
    <a class="btn board-control" href={href}>
      <Icon d={HELP} />Rules
    </a>
  );
}

/** The rules' main button. `query` is the page's, as the server saw it. */
export function RulesExit(props: { query: string }): JSX.Element {
  const [query, setQuery] = useState(props.query);
  // The copy of the page that is kept for offline use was drawn without one.
  useEffect(() => setQuery(location.search), []);
  const game = new URLSearchParams(query).get("game");
  return (
    <p class="mb-6 text-center">
      {game && /^\/azool\/\w[\w/-]*(\?|$)/.test(game)
        ? <a class="btn-main px-8" href={game}>Back to the game</a>
        : <a class="btn-main px-8" href="/azool">Play Azool</a>}
    </p>
  );
}
