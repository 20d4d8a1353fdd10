import type { JSX } from "preact";
import { AlertSwitch } from "../components/player/AlertSwitch.tsx";
import { say } from "../words/say.ts";

export default function Alerts(): JSX.Element {
  return <AlertSwitch label={say.alerts.onDevice} withReminder />;
}
