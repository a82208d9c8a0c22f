import { z } from "zod";
import { clearable, flag, keyOf, line, tags, webUrl } from "../input.ts";
import { withScheme } from "./careers.ts";
import { DATE_ORDERS } from "./labels.ts";
import { FIELDS } from "./read/fields.ts";

const company = clearable(line("Company"));
const isAllowed = flag("isAllowed must be true or false").default(false);

export const UploadInput = z.object({
  file: z.file("Please choose a file to upload").min(1, "Please choose a file that is not empty"),
  company,
});

export const ImportInput = z.object({
  company,
  isAllowed,
  dateOrder: clearable(keyOf(DATE_ORDERS, "Date order must be day-first or month-first")),
  /** By header. A blank leaves the column out. */
  mapping: z.record(z.string(), clearable(keyOf(FIELDS, "This is not one of a job's fields"))).optional(),
});

export const SourceSettings = z.object({
  company,
  keywords: tags("Keywords").default([]),
  onlyAi: flag("onlyAi must be true or false").default(false),
  isAllowed,
});

export const SourceInput = SourceSettings.extend({
  url: z.preprocess(
    (link) => typeof link === "string" ? withScheme(link.trim()) : link,
    webUrl("Link", "Paste a careers link such as boards.greenhouse.io/acme, or a feed's address"),
  ),
});
