import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { withWords } from "../../browser/site/on-demand.ts";

/** Opens the settings over the page, for any link to them. If they cannot be loaded, the link is followed. */
export function SettingsOpener(): JSX.Element | null {
  const [dialog, setDialog] = useState<JSX.Element | null>(null);
  useLayoutEffect(() => {
    const open = (event: MouseEvent): void => {
      if (!(event.target as Element).closest('a[href="/settings"]') || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (location.pathname === "/settings") return;
      withWords(import("./Settings.tsx")).then(
        ({ SettingsDialog }) => setDialog(<SettingsDialog onClose={() => setDialog(null)} />),
        () => location.assign("/settings"),
      );
    };
    document.body.addEventListener("click", open);
  }, []);
  return dialog;
}
