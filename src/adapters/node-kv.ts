import { type AtomicOperation, type Kv, type KvKey, openKv } from "@deno/kv";

/** Deno KV for Node: the same file format and the same KV Connect protocol. */
export async function openNodeKv(location: string): Promise<Kv> {
  // Values are bytes and counters, so V8's serialisation, which differs between runtimes, is never called for.
  const never = (): never => {
    throw new Error("The store holds a value that is not bytes");
  };
  const kv = await openKv(location, { encodeV8: never, decodeV8: never, inMemory: location === ":memory:" });
  return /^https?:/.test(location) ? kv : withOwnWatch(kv);
}

/**
 * The package's watch on a file says nothing at first about absent keys, and keeps the process from ending. Like
 * Deno's, this one sees the atomic commits of this process only.
 */
function withOwnWatch(kv: Kv): Kv {
  const watchers = new Map<string, Set<() => void>>();
  const begin = kv.atomic.bind(kv);

  const atomic = (): AtomicOperation => {
    const operation = begin();
    const touched: KvKey[] = [];
    const noting = <Rest extends unknown[]>(mutate: (key: KvKey, ...rest: Rest) => AtomicOperation) =>
    (
      key: KvKey,
      ...rest: Rest
    ) => {
      touched.push(key);
      return mutate.call(operation, key, ...rest);
    };
    const commit = operation.commit.bind(operation);
    return Object.assign(operation, {
      set: noting(operation.set),
      sum: noting(operation.sum),
      delete: noting(operation.delete),
      async commit() {
        const result = await commit();
        for (const key of result.ok ? touched : []) watchers.get(JSON.stringify(key))?.forEach((wake) => wake());
        return result;
      },
    });
  };

  const watch = (keys: readonly KvKey[]) => {
    const names = keys.map((key) => JSON.stringify(key));
    let news = Promise.withResolvers<void>();
    const wake = () => news.resolve();
    for (const name of names) watchers.set(name, (watchers.get(name) ?? new Set()).add(wake));
    wake();
    return new ReadableStream({
      async pull(controller) {
        await news.promise;
        news = Promise.withResolvers();
        controller.enqueue(await kv.getMany(keys));
      },
      cancel() {
        for (const name of names) {
          if (watchers.get(name)?.delete(wake) && !watchers.get(name)?.size) watchers.delete(name);
        }
      },
    });
  };

  return Object.assign(kv, { atomic, watch });
}
