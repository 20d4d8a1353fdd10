/** A worker of the pool. It loads each job's module on first use. */
import { expose } from "comlink";
import { type Facts, InputError } from "../../engine/errors.ts";
import type { Job } from "./job.ts";

/** A refusal is returned, since a thrown error loses its class and its code on the way. */
type Outcome = { output: unknown } | { code: string; message: string; facts?: Facts };

export async function runJob(url: string, name: string, input: unknown): Promise<Outcome> {
  const jobs = Object.values<Job<unknown, unknown>>(await import(url));
  try {
    return { output: await jobs.find((job) => job.url === url && job.run.name === name)!.run(input) };
  } catch (error) {
    if (error instanceof InputError) return { code: error.code, message: error.message, facts: error.facts };
    throw error;
  }
}

expose(runJob);
