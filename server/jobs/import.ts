import { parseBoard } from "../../engine/flood/formats/parse.ts";
import { defineJob } from "./job.ts";

export default defineJob(import.meta.url, parseBoard);
