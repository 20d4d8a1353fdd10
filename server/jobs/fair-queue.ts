/** A queue in which owners take turns, so that one with many items delays another by one item at most. */
export class FairQueue<T> {
  /** In the order of their turns. No list is empty. */
  readonly #lists = new Map<string, T[]>();
  #lastServed: string | undefined;

  add(owner: string, item: T): void {
    this.#lists.set(owner, [...this.#lists.get(owner) ?? [], item]);
  }

  /** `item` must be in the queue. */
  remove(owner: string, item: T): void {
    const rest = this.#lists.get(owner)!.filter((other) => other !== item);
    if (rest.length > 0) this.#lists.set(owner, rest);
    else this.#lists.delete(owner);
  }

  take(): T | undefined {
    // Going to the back only now puts the last one served behind those who came during its turn.
    if (this.#lastServed !== undefined) this.#sendToBack(this.#lastServed);
    const [owner, items] = this.#lists.entries().next().value ?? [];
    this.#lastServed = owner;
    if (owner !== undefined) this.remove(owner, items![0]);
    return items?.[0];
  }

  #sendToBack(owner: string): void {
    const items = this.#lists.get(owner);
    if (items && this.#lists.delete(owner)) this.#lists.set(owner, items);
  }
}
