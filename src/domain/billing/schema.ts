import { z } from "zod";
import { clearable, deadline, requiredLine } from "../input.ts";

export const CheckoutInput = z.object({
  jobId: requiredLine("jobId"),
  /** To renew a job that has time left: the expiry that is being extended. */
  renews: clearable(deadline("renews")),
});
