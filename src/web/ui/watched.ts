/** State that lives outside the components, and tells them when it has changed. */
export class Watched {
  /** Goes up with each change. */
  revision = 0;
  readonly #listeners = new Set<() => void>();

  /** Returns the function that stops it. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  protected changed(): void {
    this.revision++;
    for (const listener of this.#listeners) listener();
  }
}
