import type { JSX } from "preact";
import { SavedGames } from "../components/duel/SavedGames.tsx";
import { summary } from "../components/duel/summary.ts";
import { TableList, type TableListProps } from "../components/tables/TableList.tsx";

export function DuelSaved(): JSX.Element {
  return <SavedGames />;
}

export function DuelTables(props: TableListProps): JSX.Element {
  return <TableList {...props} kind="duel" summary={summary} />;
}
