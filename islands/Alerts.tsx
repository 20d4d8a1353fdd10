import type { JSX } from "preact";
import { AlertSwitch } from "../components/player/AlertSwitch.tsx";

export default function Alerts(): JSX.Element {
  return <AlertSwitch label="Alerts on this device" withReminder />;
}
