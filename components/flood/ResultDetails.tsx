import type { JSX } from "preact";
import type { Visit } from "../../browser/flood/visit.ts";
import { lazy } from "../site/lazy.tsx";

const DailyResult = lazy(async () => (await import("./DailyResult.tsx")).DailyResult);

/** What follows a result and loads later. It is under the tools, so that its coming moves none of them. */
export function ResultDetails({ visit: { session, solver } }: { visit: Visit }): JSX.Element | null {
  if (!session.report.value || session.link.kind !== "daily") return null;
  return (
    <div class="details card">
      <DailyResult session={session} solver={solver} openShare={() => session.show("share")} />
    </div>
  );
}
