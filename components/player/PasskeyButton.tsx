import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { sendLastGames } from "../../browser/player/leaving.ts";
import { sendUnsentPalette } from "../../browser/player/palette.ts";
import { canUsePasskeys, makePasskey, signInByPasskey, type Trouble } from "../../browser/player/passkeys.ts";
import type { Outcome } from "../../browser/site/request.ts";
import { say } from "../../words/say.ts";
import { Icon } from "../site/Icon.tsx";

const KEY_ICON = "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9m3.2 1.3L20 3.5m-3.5 3.5 3 3";

function problemOf(outcome: Outcome<unknown> | Trouble, canceled: string): string | undefined {
  switch (outcome.state) {
    case "answered":
      return undefined;
    case "canceled":
      return canceled;
    case "has one":
      return say.player.hasPasskey;
    default:
      return outcome.message ?? say.player.unreachable;
  }
}

/** Each resolves to what went wrong, if anything did. */
const TASKS = {
  async make(): Promise<string | undefined> {
    sendUnsentPalette();
    return problemOf(await makePasskey(), say.player.noPasskeyMade);
  },
  async "sign-in"(): Promise<string | undefined> {
    if (!await sendLastGames()) return say.player.gamesWaiting;
    return problemOf(await signInByPasskey(), say.player.noPasskeyUsed);
  },
};

interface Props {
  to: keyof typeof TASKS;
  label: string;
  main: boolean;
  onDone(): void;
}

export function PasskeyButton({ to, label, main, onDone }: Props): JSX.Element {
  const [able, setAble] = useState<boolean>();
  const [problem, setProblem] = useState<string>();
  const asking = useRef(false);
  useEffect(() => setAble(canUsePasskeys()), []);

  async function ask(): Promise<void> {
    // A second prompt would cancel the first.
    if (asking.current) return;
    asking.current = true;
    setProblem(undefined);
    const problem = await TASKS[to]();
    asking.current = false;
    setProblem(problem);
    if (!problem) onDone();
  }

  if (able === false) return <p class="text-sm font-bold">{say.player.noPasskeys}</p>;
  return (
    <div class="flex flex-col gap-2">
      <button type="button" class={main ? "btn-main py-1" : "btn py-1"} disabled={!able} onClick={ask}>
        <Icon d={KEY_ICON} />
        {label}
      </button>
      {problem && <p class="text-sm font-bold text-bad" role="alert">{problem}</p>}
    </div>
  );
}
