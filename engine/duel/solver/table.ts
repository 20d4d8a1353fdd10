/** What a search has proven about the nodes that it met. Keys are stored whole, so no answer rests on a hash. */
import { KEY_WORDS } from "./tree.ts";

const BOUNDS = KEY_WORDS, ENTRY_WORDS = KEY_WORDS + 1;
/** 4 MB. A larger table saves few positions, and loses more time than that to the processor's cache. */
const ENTRY_BITS = 17;

export class Table {
  readonly #entries = new Int32Array(ENTRY_WORDS << ENTRY_BITS);
  readonly #bounds = new Int16Array(this.#entries.buffer);
  readonly #nodes: Int32Array;

  constructor(nodes: Int32Array) {
    this.#nodes = nodes;
  }

  clear(): void {
    this.#entries.fill(0);
  }

  /** The one entry that `node` can have. */
  entryOf(node: number): number {
    let hash = 0;
    for (let i = 0; i < KEY_WORDS; i++) {
      hash = Math.imul(hash ^ hash >>> 15 ^ this.#nodes[node + i], 0x9e3779b1);
    }
    return (hash >>> 32 - ENTRY_BITS) * ENTRY_WORDS;
  }

  holds(entry: number, node: number): boolean {
    for (let i = 0; i < KEY_WORDS; i++) if (this.#entries[entry + i] !== this.#nodes[node + i]) return false;
    return true;
  }

  lower(entry: number): number {
    return this.#bounds[2 * (entry + BOUNDS)];
  }

  upper(entry: number): number {
    return this.#bounds[2 * (entry + BOUNDS) + 1];
  }

  store(entry: number, node: number, lower: number, upper: number): void {
    for (let i = 0; i < KEY_WORDS; i++) this.#entries[entry + i] = this.#nodes[node + i];
    this.#bounds[2 * (entry + BOUNDS)] = lower;
    this.#bounds[2 * (entry + BOUNDS) + 1] = upper;
  }
}
