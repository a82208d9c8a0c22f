// The schemas of what the API sends. They only describe: no answer is parsed with one outside the tests.
import { z } from "zod";

/** Those that the OpenAPI document lists by name. */
export const namedAnswers = z.registry<{ id: string }>();

/** Names the schema of a view. It does not compile unless the two are the same type, so neither can change alone. */
export function answerFor<View>() {
  return <Schema extends z.ZodType<View>>(
    id: string,
    schema: Schema & ([View] extends [z.output<Schema>] ? unknown : "The view can hold what this schema refuses"),
  ): Schema => {
    namedAnswers.add(schema, { id });
    return schema;
  };
}

export const text = z.string();
export const textOrNull = text.nullable();
export const texts = z.array(text);
export const flag = z.boolean();
export const count = z.int().nonnegative();
export const numberOrNull = z.number().nullable();
export const time = z.string().meta({ format: "date-time" });

export function keyIn<Key extends string>(labels: Record<Key, unknown>) {
  return z.enum(Object.keys(labels) as [Key, ...Key[]]);
}

export const Failure = answerFor<{ message: string; errors?: Record<string, string> }>()(
  "Error",
  z.object({ message: text, errors: z.record(text, text).optional().describe("A message for each field at fault") }),
);

/** What `jsonDone` sends. */
export const Done = answerFor<{ success: true; message: string }>()(
  "Done",
  z.object({ success: z.literal(true), message: text }),
);

/** For the items of a list whose fields the document does not give. */
export const Item = answerFor<Record<string, unknown>>()("Item", z.looseObject({}));
