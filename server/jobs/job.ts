/** Work for the pool. Its input and output are cloned. */
export interface Job<In, Out> {
  url: string;
  run(input: In): Out | Promise<Out>;
}

/** A module exports each job as `defineJob(import.meta.url, run)`. A worker tells them apart by `run.name`. */
export function defineJob<In, Out>(url: string, run: (input: In) => Out | Promise<Out>): Job<In, Out> {
  return { url, run };
}
