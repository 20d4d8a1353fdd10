/** The switch for this device's alerts, and the hour of its daily reminder. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { alerts, type Obstacle } from "../../browser/player/alerts.ts";
import { Switch } from "../site/Switch.tsx";

const OBSTACLES: Record<Exclude<Obstacle, "needs-home-screen">, string> = {
  unsupported: "This browser cannot get alerts from this site.",
  blocked:
    "Your browser blocks notifications from this site. Allow them in its settings, and then try again.",
  "no-push-service": "Your browser could not set up alerts. It may be offline, or in a private window.",
  unreachable: "The server cannot be reached. Try again.",
};

const PROMISE = "You hear of your turn, an invitation or a finished challenge, even with the site closed.";
const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

function HomeScreenSteps(): JSX.Element {
  return (
    <div class="text-sm text-muted" data-home-screen>
      <p>On an iPhone or iPad, alerts need Color Match on your Home Screen.</p>
      <ol class="mt-1 list-decimal pl-5">
        <li>
          <a class="link" href="/player#passkeys">Make a passkey or a recovery key</a>, if you have none.
        </li>
        <li>In Safari, tap Share, and then Add to Home Screen.</li>
        <li>Open Color Match from there, sign in, and turn alerts on.</li>
      </ol>
    </div>
  );
}

interface HourProps {
  hour: number | null;
  onChange(hour: number | null): void;
}

function ReminderHour({ hour, onChange }: HourProps): JSX.Element {
  const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short", timeZone: "UTC" });
  return (
    <label class="mt-3 flex flex-wrap items-center justify-between gap-x-3 gap-y-1 font-bold">
      Remind me of the daily board
      <select
        class="field w-auto"
        value={hour ?? ""}
        onChange={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
      >
        <option value="">Never</option>
        {HOURS.map((each) => (
          <option key={each} value={each}>{clock.format(Date.UTC(2000, 0, 1, each))}</option>
        ))}
      </select>
      <span class="w-full text-sm font-normal text-muted">It comes only if you have not played by then.</span>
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
    OBSTACLES[obstacle];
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
              {problem || (wish?.on && !state.on ? "Turning alerts on…" : PROMISE)}
            </p>
          )}
      </div>
      {withReminder && on && state.on && <ReminderHour hour={hour} onChange={(hour) => own.remindAt(hour)} />}
    </div>
  );
}
