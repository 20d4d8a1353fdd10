/** The switches for online tables. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { canNotify, setNotifications, wantsNotifications } from "../../browser/tables/notify.ts";
import { setTableOption, tableOptions } from "../../browser/tables/options.ts";
import { Switch } from "../site/Switch.tsx";

export function ShowReactions(): JSX.Element {
  return (
    <Switch
      name="reactions"
      label="Show reactions"
      on={tableOptions.value.reactions}
      onChange={(on) => setTableOption("reactions", on)}
    />
  );
}

export function NotifyMe(): JSX.Element {
  const [on, setOn] = useState(false);
  const [problem, setProblem] = useState<string>();
  useEffect(() => setOn(wantsNotifications()), []);

  async function change(wanted: boolean): Promise<void> {
    setOn(wanted);
    const granted = await setNotifications(wanted);
    setOn(granted);
    if (granted === wanted) setProblem(undefined);
    else if (canNotify()) setProblem("Your browser has notifications blocked for this site.");
    else setProblem("This browser has no notifications.");
  }

  return (
    <div>
      <Switch name="notify" label="Notify me of my turn" on={on} onChange={change} />
      <p class={problem ? "text-sm font-bold text-bad" : "text-sm text-muted"} role="status">
        {problem ?? "It works while this tab stays open."}
      </p>
    </div>
  );
}
