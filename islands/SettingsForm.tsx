import type { JSX } from "preact";
import { Settings } from "../components/site/Settings.tsx";

export default function SettingsForm(): JSX.Element {
  return <Settings />;
}
