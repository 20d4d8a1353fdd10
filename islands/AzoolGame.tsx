import type { JSX } from "preact";
import { LocalGame, type LocalGameProps } from "../panels/azool/LocalGame.tsx";

export default function AzoolGame(props: LocalGameProps): JSX.Element {
  return <LocalGame {...props} />;
}
