import type { Job } from "../jobs/job.ts";
import type { Lane } from "../jobs/pool.ts";
import type { Services } from "../process/services.ts";

/** The server, as one address may use it. It holds nothing of a request, so a stream may keep it. */
export class Share {
  constructor(readonly services: Services, readonly address: string) {}

  /** Runs a job in a worker. Rejects with the job's own `InputError`, or with a 429 or a 503 if there is no room. */
  async run<In, Out>(job: Job<In, Out>, input: In, lane: Lane): Promise<Out> {
    const { address, services: { pool, limits: { work } } } = this;
    if (lane === "bots") return await pool.run(job, input, lane, { address, charge: () => {} });
    work.check(address);
    return await pool.run(job, input, lane, { address, charge: (ms) => work.charge(address, ms) });
  }

  /** Throws a 429 or a 503 if there is no room for another event stream. Call what it returns when that ends. */
  holdStream(who: "player" | "spectator"): () => void {
    const { streams, spectators } = this.services.limits;
    return (who === "player" ? streams : spectators).hold(this.address);
  }
}
