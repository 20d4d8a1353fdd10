import type { JSX } from "preact";
import { azoolOnline } from "../components/azool/online.tsx";
import { TableRoom, type TableRoomProps } from "../components/tables/TableRoom.tsx";

export default function AzoolTable(props: TableRoomProps): JSX.Element {
  return <TableRoom game={azoolOnline} {...props} />;
}
