import { type GameKind, rulesOf } from "../../engine/tables/games.ts";
import { defineJob } from "./job.ts";

export default defineJob(
  import.meta.url,
  (turn: { kind: GameKind; game: string; bot: string }) => rulesOf(turn).botMove(turn.game, turn.bot),
);
