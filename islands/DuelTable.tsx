import type { JSX } from "preact";
import { duelOnline } from "../components/duel/online.tsx";
import { TableRoom, type TableRoomProps } from "../components/tables/TableRoom.tsx";

export default function DuelTable(props: TableRoomProps): JSX.Element {
  return <TableRoom game={duelOnline} {...props} />;
}
