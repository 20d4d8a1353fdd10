import { dealPuzzle } from "../../engine/flood/solver/deal.ts";
import { defineJob } from "./job.ts";

export default defineJob(import.meta.url, (grade: number) => dealPuzzle(grade));
