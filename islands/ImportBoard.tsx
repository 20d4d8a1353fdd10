import type { JSX } from "preact";
import { type Draft, ImportForm } from "../components/flood/import/ImportForm.tsx";

export default function ImportBoard(draft: Draft): JSX.Element {
  return <ImportForm sent={draft} />;
}
