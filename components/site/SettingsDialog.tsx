import type { JSX } from "preact";
import { Dialog } from "./Dialog.tsx";
import { Settings } from "./Settings.tsx";

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Settings />
    </Dialog>
  );
}
