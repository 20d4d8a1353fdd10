import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { startBackground } from "../browser/site/background.ts";
import { ContinueLink, SavedGames } from "../components/azool/setup/SavedGames.tsx";

export function AzoolContinue(): JSX.Element {
  return <ContinueLink />;
}

export function AzoolSaved(): JSX.Element {
  useEffect(() => void startBackground(), []);
  return <SavedGames />;
}
