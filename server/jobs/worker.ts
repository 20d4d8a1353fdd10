/** A worker of the pool. It loads each job's module on first use. */
import { InputError } from "../../engine/errors.ts";
import type { Job, JobReply, JobRequest } from "./job.ts";

const reply = (message: JobReply): void => self.postMessage(message);

self.onmessage = async ({ data: { url, name, input } }: MessageEvent<JobRequest>) => {
  try {
    const jobs = Object.values<Job<unknown, unknown>>(await import(url));
    const job = jobs.find((job) => job.url === url && job.run.name === name)!;
    reply({ output: await job.run(input) });
  } catch (error) {
    if (error instanceof InputError) reply({ code: error.code, message: error.message });
    else reply({ message: (error as Error).stack ?? String(error) });
  }
};
