import { z } from "zod";
import { listOf } from "#basics/input.ts";
import { COUNTRY_CODES } from "./labels.ts";
import { countriesIn, resolveCountry } from "./resolve.ts";

const NOT_A_COUNTRY = "Country must be a name or a two-letter code";
const name = z.string(NOT_A_COUNTRY).trim().max(100, NOT_A_COUNTRY);

/** A country's name or code, giving the code. */
export const country = name.transform((text) => resolveCountry(text) ?? "").refine(Boolean, NOT_A_COUNTRY);

const THE_WORLD = /^(?:anywhere(?: in the world)?|everywhere|world(?:wide)?|global(?:ly)?)$/i;

const codesIn = (text: string) => [resolveCountry(text) ?? countriesIn(text)].flat();

/** Countries and zones such as "EU", as a list or with commas, giving codes. */
export const countries = listRead(codesIn);

/** The same, where "Anywhere" or "Worldwide" gives every code. */
export const countriesOrWorld = listRead((text) => THE_WORLD.test(text) ? COUNTRY_CODES : codesIn(text));

function listRead(read: (text: string) => readonly string[]) {
  return z.preprocess(
    (value) => typeof value === "string" ? value.split(/[,;]/) : value,
    listOf(z.array(name).max(COUNTRY_CODES.length, "That is more countries than there are")),
  ).transform((names, { issues }) => {
    const codes = names.flatMap((text) => {
      const found = read(text);
      if (found.length === 0) {
        issues.push({ code: "custom", input: text, message: `"${text}" is not a country that we know` });
      }
      return found;
    });
    return [...new Set(codes)];
  });
}
