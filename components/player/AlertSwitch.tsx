/** The switch for this device's alerts, and the hour of its daily reminder. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { alerts } from "../../browser/player/alerts.ts";
import { catalog, say } from "../../words/say.ts";
import { Switch } from "../site/Switch.tsx";
import { linkTo } from "../site/link-to.tsx";

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

function HomeScreenSteps(): JSX.Element {
  return (
    <div class="text-sm text-muted" data-home-screen>
      <p>{say.alerts.homeScreen}</p>
      <ol class="mt-1 list-decimal ps-5">
        <li>
          {say.alerts.homeScreenKey({ keys: linkTo("/player#passkeys") })}
        </li>
        <li>{say.alerts.homeScreenAdd}</li>
        <li>{say.alerts.homeScreenOpen}</li>
      </ol>
    </div>
  );
}

interface HourProps {
  hour: number | null;
  onChange(hour: number | null): void;
}

function ReminderHour({ hour, onChange }: HourProps): JSX.Element {
  // The browser's own region knows whether its clocks have 12 hours or 24.
  const { hourCycle } = new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions();
  const clock = new Intl.DateTimeFormat(catalog().locale, { timeStyle: "short", timeZone: "UTC", hourCycle });

  return (
    <label class="mt-3 flex flex-wrap items-center justify-between gap-x-3 gap-y-1 font-bold">
      {say.alerts.remind}
      <select
        class="field w-auto"
        value={hour ?? ""}
        onChange={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
      >
        <option value="">{say.alerts.never}</option>
        {HOURS.map((each) => (
          <option key={each} value={each}>{clock.format(Date.UTC(2000, 0, 1, each))}</option>
        ))}
      </select>
      <span class="w-full text-sm font-normal text-muted">{say.alerts.remindNote}</span>
    </label>
  );
}

interface Props {
  label: string;
  /** Also offers the daily reminder. */
  withReminder?: boolean;
}

export function AlertSwitch({ label, withReminder }: Props): JSX.Element {
  const own = alerts(), state = own.state.value, wish = own.wish.value;
  const [tried, setTried] = useState(false);
  useEffect(() => own.read(), []);

  function turn(on: boolean): void {
    setTried(true);
    own.turn(on);
  }

  const { on, hour, obstacle } = wish ?? state;
  const problem = (tried || withReminder) && obstacle && obstacle !== "needs-home-screen" &&
    say.alerts.obstacles[obstacle];
  return (
    <div data-alerts={wish ? "changing" : on ? "on" : "off"}>
      <Switch
        name="alerts"
        label={label}
        on={on}
        onChange={turn}
      />
      <div role="status">
        {obstacle === "needs-home-screen" && (tried || withReminder)
          ? <HomeScreenSteps />
          : (
            <p class={problem ? "text-sm font-bold text-bad" : "text-sm text-muted"}>
              {problem || (wish?.on && !state.on ? say.alerts.turningOn : say.alerts.promise)}
            </p>
          )}
      </div>
      {withReminder && on && state.on && <ReminderHour hour={hour} onChange={(hour) => own.remindAt(hour)} />}
    </div>
  );
}
