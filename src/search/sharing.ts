/** A field with more values than this, such as an id, has little to share. */
const MOST_VALUES = 8000;

/** Makes a function that swaps the values of parsed facts for equal ones that it has seen, to save memory. */
export function sharingValues(): <Facts>(facts: Facts) => Facts {
  const texts = new Map<string, Map<string, unknown>>();
  const objects = new Map<string, Map<string, unknown>>();

  function shared(field: string, value: unknown): unknown {
    const isText = typeof value === "string";
    if (!value || (!isText && typeof value !== "object")) return value;
    const pools = isText ? texts : objects;
    const pool = pools.get(field) ?? new Map<string, unknown>();
    if (pool.size === 0) pools.set(field, pool);
    if (pool.size < MOST_VALUES) {
      const key = isText ? String(value) : JSON.stringify(value);
      if (pool.has(key)) return pool.get(key);
      if (isText && field.endsWith("[]")) value = interned(key);
      pool.set(key, value);
    }
    if (Array.isArray(value)) value.forEach((item, n, list) => list[n] = shared(`${field}[]`, item));
    else if (!isText) shareFields(value, `${field}.`);
    return value;
  }

  function shareFields<Facts>(facts: Facts, prefix: string): Facts {
    if (typeof facts !== "object") return facts;
    for (const field in facts) facts[field] = shared(prefix + field, facts[field]) as typeof facts[typeof field];
    return facts;
  }

  return (facts) => shareFields(facts, "");
}

/** V8 keeps one copy of each property name, and compares those by address, which speeds up searching a list. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}
