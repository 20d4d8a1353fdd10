import type { JSX } from "preact";
import { Merging } from "../components/record/Merging.tsx";

export default function MergeProgress(props: { total: number }): JSX.Element {
  return <Merging {...props} />;
}
