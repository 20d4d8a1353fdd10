import { findDayPuzzle } from "../../engine/today/find-puzzle.ts";
import { defineJob } from "../jobs/job.ts";

export const dayPuzzleJob = defineJob(import.meta.url, findDayPuzzle);
