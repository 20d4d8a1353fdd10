import type { JSX } from "preact";
import { ImportForm } from "../components/flood/import/ImportForm.tsx";
import type { Draft } from "../components/flood/import/ImportPreview.tsx";

export default function ImportBoard(draft: Draft): JSX.Element {
  return <ImportForm sent={draft} />;
}
