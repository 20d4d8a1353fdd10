import { provenPar } from "../../engine/flood/solver/par.ts";
import { defineJob } from "./job.ts";

export default defineJob(import.meta.url, provenPar);
