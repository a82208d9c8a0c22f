import { z } from "zod";
import { LIMITS, requiredLine } from "../input.ts";

export const ApiTokenInput = z.object({ name: requiredLine("Token label", LIMITS.item) });
