export interface Place {
  city: string | null;
  region: string | null;
  /** ISO 3166-1 alpha-2. */
  country: string;
}

/** ISO 3166-1, and XK for Kosovo. */
export const COUNTRY_CODES: readonly string[] = `
  AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BV BW BY
  BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI FJ FK
  FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT HU ID IE IL IM IN IO IQ IR
  IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK
  ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM
  PN PR PS PT PW PY QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF
  TG TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS XK YE YT ZA ZM ZW
`.trim().split(/\s+/);

let english: Intl.DisplayNames | undefined;
const names = new Map<string, string>();

/** A country's name in English. Anything but a country code comes back as it is. */
export function countryName(code: string): string {
  const known = names.get(code);
  if (known) return known;
  if (!COUNTRY_CODES.includes(code)) return code;
  english ??= new Intl.DisplayNames("en", { type: "region" });
  const name = english.of(code)?.replace(" SAR China", "") ?? code;
  names.set(code, name);
  return name;
}

/** "Austin, Texas, United States", with no name said twice: "Berlin, Germany". */
export function placeName({ city, region, country }: Place): string {
  return [...new Set([city, region, countryName(country)])].filter(Boolean).join(", ");
}

/** What an employer who hires in every country writes in place of a list of them. */
export const EVERY_COUNTRY = "Anywhere";

export const isEveryCountry = (codes: readonly string[]): boolean => codes.length === COUNTRY_CODES.length;

export function listOfCountries(codes: readonly string[], separator = ", "): string {
  return isEveryCountry(codes) ? EVERY_COUNTRY : codes.map(countryName).join(separator);
}
