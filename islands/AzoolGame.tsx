import type { JSX } from "preact";
import { LocalGame, type LocalGameProps } from "../components/azool/play/LocalGame.tsx";

export default function AzoolGame(props: LocalGameProps): JSX.Element {
  return <LocalGame {...props} />;
}
