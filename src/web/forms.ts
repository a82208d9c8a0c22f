import type { FormState, FormValues } from "#ui/form-values.ts";
import { reportFailure } from "./errors.tsx";
import { type BodyLimit, formBody } from "./request.ts";
import type { Web } from "./routes.ts";

interface FormHandlers {
  submit(values: FormValues): Promise<Response>;
  /** Shows the same form again, with what was typed and what was wrong with it. */
  retry(form: FormState): Response | Promise<Response>;
  limit?: BodyLimit;
  /** Reads the body in place of `formBody`. */
  read?(): Promise<FormValues>;
}

export async function handleForm(c: Web, { submit, retry, limit, read }: FormHandlers): Promise<Response> {
  const values = await (read?.() ?? formBody(c, limit));
  try {
    return await submit(values);
  } catch (error) {
    return retry({ values, ...reportFailure(c, error) });
  }
}
