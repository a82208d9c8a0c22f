import { expect } from "vitest";
import { z } from "zod";

/** A field that the document does not name would pass unnoticed, so here its objects are closed. */
const closed = (_, value) => value?.properties ? { additionalProperties: false, ...value } : value;

/** Makes a function that holds a real request and its answer against what the published document says of the route. */
export function documentChecker(published: string) {
  const { paths, components } = JSON.parse(published.replaceAll("#/components/schemas/", "#/$defs/"), closed);
  const parsers = new Map();
  function parserFor(schema) {
    const key = JSON.stringify(schema);
    if (!parsers.has(key)) parsers.set(key, z.fromJSONSchema({ ...schema, $defs: components.schemas }));
    return parsers.get(key);
  }

  return (method, pattern, { form = {} }, { status, headers, json }) => {
    const { responses, requestBody } = paths[pattern.replace(/:(\w+)(\{[^}]*\})?/g, "{$1}")][method.toLowerCase()];
    const files = Object.keys(form).filter((name) => form[name] instanceof File);
    expect(requestBody?.content["multipart/form-data"]?.schema.required ?? []).toEqual(files);

    expect(Object.keys(responses)).toContain(String(status));
    const response = components.responses[responses[status].$ref?.split("/").at(-1)] ?? responses[status];
    for (const name of ["X-Total-Count", "Link"]) {
      expect(name in (response.headers ?? {}), name).toBe(headers.has(name));
    }
    if (status === 302) return;
    expect(Object.keys(response.content)).toEqual([headers.get("content-type").split(";")[0]]);
    if (json) expect(parserFor(response.content["application/json"].schema).safeParse(json).error).toBeUndefined();
  };
}
