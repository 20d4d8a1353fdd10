import type { JSX } from "preact";
import { summary } from "../components/azool/table-summary.ts";
import { TableList, type TableListProps } from "../components/tables/TableList.tsx";

export default function AzoolTables(props: TableListProps): JSX.Element {
  return <TableList {...props} kind="azool" summary={summary} />;
}
