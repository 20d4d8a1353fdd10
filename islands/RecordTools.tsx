import type { JSX } from "preact";
import { DataTools } from "../components/record/DataTools.tsx";

export default function RecordTools(): JSX.Element {
  return <DataTools />;
}
