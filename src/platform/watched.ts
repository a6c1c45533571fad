/** A value that tells its watchers when it is replaced. */
export interface Watched<T> {
  get(): T;
  set(value: T): void;
  /** Returns the function that stops the watching. */
  watch(watcher: () => void): () => void;
}

export function watched<T>(initial: T): Watched<T> {
  const watchers = new Set<() => void>();
  let value = initial;
  return {
    get: () => value,
    set(next) {
      if (next === value) return;
      value = next;
      for (const watcher of [...watchers]) watcher();
    },
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}
