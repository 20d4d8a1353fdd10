import { previewOf } from "../../engine/flood/formats/preview.ts";
import { defineJob } from "./job.ts";

export default defineJob(import.meta.url, previewOf);
