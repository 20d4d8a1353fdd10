/** What the pool and its workers agree on. */

export interface Job<In, Out> {
  url: string;
  run(input: In): Out | Promise<Out>;
}

/** A module exports `defineJob(import.meta.url, run)`. Its jobs differ by `run.name`. Input and output are cloned. */
export function defineJob<In, Out>(url: string, run: (input: In) => Out | Promise<Out>): Job<In, Out> {
  return { url, run };
}

export interface JobRequest {
  url: string;
  name: string;
  input: unknown;
}

/** `code` marks an `InputError`. */
export type JobReply = { output: unknown } | { code?: string; message: string };
