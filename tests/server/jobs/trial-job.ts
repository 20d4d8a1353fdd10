/** A job that misbehaves on request, for the pool's tests. */
import { InputError } from "../../../engine/errors.ts";
import { defineJob } from "../../../server/jobs/job.ts";

export default defineJob(import.meta.url, (order: string): string | Promise<never> => {
  if (order === "refuse") throw new InputError("refused", "No.");
  if (order === "fail") throw new Error("A fault.");
  if (order === "crash") {
    setTimeout(() => {
      throw new Error("A crash.");
    });
  }
  return order === "hang" || order === "crash" ? new Promise(() => {}) : `${order} done`;
});
