import type { JSX } from "preact";
import { TableRoom, type TableRoomProps } from "../components/tables/TableRoom.tsx";

export default function AzoolTable(props: TableRoomProps): JSX.Element {
  return <TableRoom {...props} />;
}
