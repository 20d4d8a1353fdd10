import type { JSX } from "preact";
import { GroupResults, type GroupResultsProps } from "../components/groups/GroupResults.tsx";

export default function GroupLive(props: GroupResultsProps): JSX.Element {
  return <GroupResults {...props} />;
}
