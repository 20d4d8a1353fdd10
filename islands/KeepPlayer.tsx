import type { JSX } from "preact";
import { KeepOffer, type Stake } from "../components/player/KeepOffer.tsx";

export default function KeepPlayer({ stake }: { stake: Stake }): JSX.Element {
  return <KeepOffer stake={stake} />;
}
