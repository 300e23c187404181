import type { Store } from "../../guards/guard.ts";

/** A store that lasts as long as the process. */
export function memoryStore(): Store {
  const values = new Map<string, unknown>();
  const claimed = new Set<string>();
  const read = <Value>(key: string, empty: Value) => values.get(key) as Value | undefined ?? empty;
  return {
    read,
    update(key, empty, change) {
      values.set(key, change(read(key, empty)));
      return Promise.resolve(read(key, empty));
    },
    claim: (key) => claimed.size < claimed.add(key).size,
  };
}
