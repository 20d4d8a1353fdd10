import type { ComponentProps, JSX } from "preact";
import { LocalGame } from "../components/duel/LocalGame.tsx";

export default function DuelGame(props: ComponentProps<typeof LocalGame>): JSX.Element {
  return <LocalGame {...props} />;
}
