import { Head } from "$fresh/runtime.ts";
import type { ComponentType, JSX } from "preact";
import { type FloodViewProps, ResultCard } from "../../components/flood/play/FloodView.tsx";
import { Result } from "../../components/flood/play/Result.tsx";
import type { DailyViewProps } from "../../components/flood/daily/DailyView.tsx";
import FloodGame from "../../islands/FloodGame.tsx";
import { assetUrl } from "../../server/http/assets.ts";

export interface IslandChoice {
  /** The island for a day's board or puzzle. Its route brings it, since a page gets the words of every island it imports. */
  Daily?: ComponentType<DailyViewProps>;
}

/** The game, in the island for its kind of board. */
export function BoardIsland(
  { zone, Daily, ...props }: Omit<FloodViewProps, "solver"> & IslandChoice & { zone: string },
): JSX.Element {
  const solver = assetUrl("solver.worker.js");
  return (
    <ResultCard.Provider value={Result}>
      <Head>
        {/* Only the server may write this: made by a script, the style would apply. */}
        <noscript>
          <style>{".if-scripts{display:none!important}"}</style>
        </noscript>
      </Head>
      {Daily
        ? <Daily {...props} solver={solver} zone={zone} drawnAt={Date.now()} />
        : <FloodGame {...props} solver={solver} />}
    </ResultCard.Provider>
  );
}
