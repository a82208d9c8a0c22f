// Values that no form would send, and values at the very edge of what a JSON schema allows.
import fc from "fast-check";

const ODD_TEXTS = [
  ...["", " ", "\0", "\r\nbcc: x", "\ud800", "a\udfffb", "\u202e\u200b\ufeff", "\u0301\u0301\u0301", "İß\u2028ſ", "ﷺ"],
  ...["👩‍👩‍👧", "機械学習", "٣", '"', "' OR 1=1 --", 'a" NEAR( *', "<b>&</b>", "\\", "%", "%ff", "$&$1", "=1+1", "]]>"],
  ...["__proto__", "constructor", "toString", "null", "true", "..", "/", "//", "?#", "https://", "a@b", ",,"],
  ...["0", "-1", "1.5", "1e999", "NaN", "9".repeat(30), "0000-00-00", "9999-12-31", "9999-12-31T23:59:59-23:59"],
];
const ODD_NUMBERS = [0, -1, 0.5, 2 ** 31, 2 ** 53, -1e308, 1e308, 5e-324];
const ODD_SHAPES = [null, true, false, [], {}, [null], [[[]]], [{}], { toString: null }, [{ toString: 1 }], {
  length: 1e9,
}];

const repeated = (length) =>
  fc.constantFrom("a", "😀", "ﷺ", "\u0301", "a ", "[", "*a", "> ", "\n-", "a.", "1,", '"').map((unit) =>
    [...unit.repeat(length)].slice(0, length).join("")
  );

/** Short enough for a URL. */
export const oddText = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...ODD_TEXTS) },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 20 }) },
  { weight: 1, arbitrary: fc.constantFrom(200, 700).chain(repeated) },
);

export const oddValue = fc.oneof(
  { weight: 6, arbitrary: oddText },
  { weight: 2, arbitrary: fc.constantFrom(...ODD_NUMBERS) },
  { weight: 6, arbitrary: fc.constantFrom(...ODD_SHAPES) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
  { weight: 1, arbitrary: fc.constantFrom(3000, 70_000).chain(repeated) },
  { weight: 1, arbitrary: oddText.map((text) => Array(300).fill(text.slice(0, 20))) },
);

/** These pass the first check, and so reach the code behind it. */
function edgeValue(schema) {
  const { anyOf, type, properties = {}, required = [], items = {}, maxItems = 3, maxLength = 200 } = schema;
  if (anyOf) return fc.oneof(...anyOf.map(edgeValue));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (type === "string") return fc.oneof(repeated(maxLength), oddText.map((text) => `Odd ${text} text`.repeat(3)));
  if (type === "boolean") return fc.boolean();
  if (type === "number" || type === "integer") {
    return fc.constantFrom(schema.minimum ?? -1e308, schema.maximum ?? 1e308);
  }
  if (type === "array") return fc.array(valueFor(items), { minLength: 1, maxLength: Math.min(maxItems, 50) });
  if (type !== "object") return oddValue;
  const fields = Object.entries(properties).map(([name, field]) => [name, valueFor(field)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: required });
}

export function valueFor(schema = {}) {
  return fc.oneof({ weight: 3, arbitrary: edgeValue(schema) }, { weight: 2, arbitrary: oddValue });
}

/** The schema of each field, by its name. A nested one is `profile.title`. */
export function fieldsOf(schema, prefix = "") {
  const { properties = {} } = schema?.anyOf?.[0] ?? schema ?? {};
  return Object.entries(properties).flatMap(([name, field]) => [
    [prefix + name, field],
    ...fieldsOf(field, `${prefix}${name}.`),
  ]);
}

export function withField(object, name, value) {
  const [first, ...rest] = name.split(".");
  return { ...object, [first]: rest.length > 0 ? withField(object?.[first], rest.join("."), value) : value };
}
