import type { ComponentProps, JSX } from "preact";
import { RulesButton } from "../components/site/rules-links.tsx";

export default function RulesExit(props: ComponentProps<typeof RulesButton>): JSX.Element {
  return <RulesButton {...props} />;
}
