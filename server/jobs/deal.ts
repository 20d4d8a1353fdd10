import { dealLevel } from "../../engine/flood/solver/deal.ts";
import { defineJob } from "./job.ts";

export default defineJob(import.meta.url, (level: number) => dealLevel(level));
