import type { JSX } from "preact";
import { Game, type GameProps } from "../components/flood/Game.tsx";

export default function FloodGame(props: GameProps): JSX.Element {
  return <Game {...props} />;
}
