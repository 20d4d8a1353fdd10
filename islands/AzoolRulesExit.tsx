import type { JSX } from "preact";
import { RulesExit } from "../components/azool/play/rules-links.tsx";

export default function AzoolRulesExit(props: { query: string }): JSX.Element {
  return <RulesExit {...props} />;
}
