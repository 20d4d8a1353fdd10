/** The flood game's work that is too slow for the request thread. */
import { previewOf } from "../../engine/flood/formats/preview.ts";
import { dealLevel, dealPuzzle } from "../../engine/flood/solver/deal.ts";
import { provenPar } from "../../engine/flood/solver/par.ts";
import { targetOf } from "../../engine/flood/solver/target.ts";
import { isBoardOfDay } from "../../engine/today/find-puzzle.ts";
import { defineJob } from "../jobs/job.ts";

export const dealJob = defineJob(import.meta.url, dealLevel);
export const dealPuzzleJob = defineJob(import.meta.url, dealPuzzle);
export const parJob = defineJob(import.meta.url, provenPar);
export const targetJob = defineJob(import.meta.url, targetOf);
export const previewJob = defineJob(import.meta.url, previewOf);
export const dayPuzzleJob = defineJob(import.meta.url, function isDayPuzzle(path: string): number {
  return Number(isBoardOfDay(path));
});
