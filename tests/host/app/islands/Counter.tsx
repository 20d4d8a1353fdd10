import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

export default function Counter({ id, label }: { id: string; label: string }): JSX.Element {
  const count = useSignal(0);
  async function add(): Promise<void> {
    count.value += (await import("../step.ts")).STEP;
  }
  return (
    <>
      <button type="button" id={id} onClick={add}>{label}</button>
      {count.value > 0 && <output>{count}</output>}
    </>
  );
}
