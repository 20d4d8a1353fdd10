import { Head } from "$fresh/runtime.ts";
import type { JSX } from "preact";
import { type FloodViewProps, ResultCard } from "../../components/flood/play/FloodView.tsx";
import { Result } from "../../components/flood/play/Result.tsx";
import FloodDaily from "../../islands/FloodDaily.tsx";
import FloodGame from "../../islands/FloodGame.tsx";
import { assetUrl } from "../../server/http/assets.ts";

/** The game, in the island for its kind of board. `ofDay` marks a day's board or puzzle. */
export function BoardIsland(
  { zone, ofDay, ...props }: Omit<FloodViewProps, "solver"> & { zone: string; ofDay: boolean },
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
      {ofDay
        ? <FloodDaily {...props} solver={solver} zone={zone} drawnAt={Date.now()} />
        : <FloodGame {...props} solver={solver} />}
    </ResultCard.Provider>
  );
}
