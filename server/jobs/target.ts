import { targetOf } from "../../engine/flood/solver/target.ts";
import { defineJob } from "./job.ts";

export default defineJob(import.meta.url, targetOf);
