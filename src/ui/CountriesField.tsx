import { COUNTRY_CODES, countryName, EVERY_COUNTRY } from "#reading/places/labels.ts";
import { TagsField, type TagsFieldProps } from "./TagsField.tsx";

const ZONES = ["EU", "Europe", "EMEA", "North America", "Latin America", "Americas", "APAC", "Africa", "Nordics"];
const MAX_SUGGESTIONS = 5;

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const suggesting = (zones: string[]) => (typed: string, chosen: string[]): string[] => {
  const sought = plain(typed);
  const code = typed.toUpperCase().replace(/^UK$/, "GB").replace(/^USA$/, "US");
  const byCode = COUNTRY_CODES.includes(code) ? [countryName(code)] : [];
  const byName = [...zones, ...COUNTRY_CODES.map(countryName)]
    .filter((name) => plain(name).includes(sought))
    .sort((a, b) => plain(a).indexOf(sought) - plain(b).indexOf(sought));
  return [...new Set([...byCode, ...byName])].filter((name) => !chosen.includes(name)).slice(0, MAX_SUGGESTIONS);
};
const [suggest, suggestWithAnywhere] = [suggesting(ZONES), suggesting([EVERY_COUNTRY, ...ZONES])];

/** For a schema's `countries`, or `countriesOrWorld` if it offers Anywhere. Stored codes are shown as names. */
export function CountriesField({ offersAnywhere, ...props }: TagsFieldProps & { offersAnywhere?: boolean }) {
  return (
    <TagsField
      placeholder="e.g. United States, Canada, EU"
      {...props}
      suggest={offersAnywhere ? suggestWithAnywhere : suggest}
      nameOf={countryName}
    />
  );
}
