import { COUNTRY_CODES, countryName, EVERY_COUNTRY, isEveryCountry } from "./labels.ts";
import { nameKey } from "./names.ts";

// deno-fmt-ignore
const ALIASES: Record<string, string> = {
  AE: "UAE, Emirates", AT: "Österreich", BE: "België, Belgique", BR: "Brasil", CD: "DR Congo, DRC",
  CH: "Schweiz, Suisse, Svizzera", CI: "Ivory Coast", CN: "中国, Mainland China", CV: "Cabo Verde",
  CZ: "Czech Republic, Česko", DE: "Deutschland, Allemagne", DK: "Danmark", EE: "Eesti", ES: "España", FI: "Suomi",
  GB: "UK, GBR, Great Britain, Britain", GR: "Hellas", HK: "Hong Kong SAR", HR: "Hrvatska", HU: "Magyarország",
  IE: "Éire, Republic of Ireland", IT: "Italia", JP: "日本", KR: "Korea, Republic of Korea, 대한민국", LT: "Lietuva",
  LV: "Latvija", MK: "Macedonia", MM: "Myanmar, Burma", MO: "Macau", NL: "Nederland, Holland", NO: "Norge",
  NZ: "Aotearoa", PL: "Polska", PS: "Palestine", RU: "Russian Federation, Россия", SA: "KSA", SE: "Sverige",
  TR: "Turkey, Türkiye", TW: "台灣", UA: "Україна", US: "USA, United States of America", VN: "Viet Nam",
};

const EU = "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK";
const EUROPE = `${EU} AD AL BA BY CH GB IS LI MC MD ME MK NO RS SM UA XK`;
const MIDDLE_EAST = "AE BH EG IL IQ IR JO KW LB OM PS QA SA SY TR YE";
const AFRICA = "AO BF BI BJ BW CD CF CG CI CM CV DJ DZ EG ER ET GA GH GM GN GQ GW KE KM LR LS LY MA MG ML MR MU MW " +
  "MZ NA NE NG RW SC SD SL SN SO SS ST SZ TD TG TN TZ UG ZA ZM ZW";
const SOUTH_AMERICA = "AR BO BR CL CO EC GY PE PY SR UY VE";
const LATIN_AMERICA = `${SOUTH_AMERICA} CR CU DO GT HN HT MX NI PA PR SV`;
const SOUTHEAST_ASIA = "BN ID KH LA MM MY PH SG TH TL VN";
const ASIA = `${SOUTHEAST_ASIA} BD BT CN HK IN JP KG KR KZ LK MN MO MV NP PK TJ TW UZ`;

/** Groups of countries, as job postings use the words. */
const ZONES: Record<string, string> = {
  "EU, European Union": EU,
  "EEA, European Economic Area": `${EU} IS LI NO`,
  "Europe": EUROPE,
  "EMEA": `${EUROPE} ${MIDDLE_EAST} ${AFRICA}`,
  "DACH": "AT CH DE",
  "Benelux": "BE LU NL",
  "Nordics": "DK FI IS NO SE",
  "Middle East": MIDDLE_EAST,
  "MENA": `${MIDDLE_EAST} DZ LY MA TN`,
  "Africa": AFRICA,
  "North America, Northern America, NORAM": "CA MX US",
  "South America": SOUTH_AMERICA,
  "LATAM, Latin America": LATIN_AMERICA,
  "Americas, AMER": `CA US ${LATIN_AMERICA}`,
  "Asia": ASIA,
  "Southeast Asia, South East Asia": SOUTHEAST_ASIA,
  "APAC, Asia Pacific": `${ASIA} AU FJ NZ PG`,
  "ANZ": "AU NZ",
  "Oceania": "AU FJ NZ PG",
};

const zones = new Map(
  Object.entries(ZONES).flatMap(([names, codes]) => names.split(", ").map((name) => [nameKey(name), codes.split(" ")])),
);
let countries: Map<string, string> | undefined;

/** The code of the country that a text names, by code, English name or a common alias. */
export function resolveCountry(text: string): string | null {
  countries ??= new Map(
    COUNTRY_CODES.flatMap((code) =>
      [code, countryName(code), ...ALIASES[code]?.split(", ") ?? []].map((name) => [nameKey(name), code])
    ),
  );
  return countries.get(nameKey(text)) ?? null;
}

/** The countries of a zone such as "EU" or "LATAM"; none for any other text. */
export function zoneCountries(text: string): string[] {
  return zones.get(nameKey(text)) ?? [];
}

const LARGEST_ZONES_FIRST = Object.entries(ZONES)
  .map(([spellings, list]) => ({ name: spellings.split(", ")[0] as string, members: list.split(" ") }))
  .sort((a, b) => b.members.length - a.members.length);

/** Countries as someone would list them, with each whole zone under its name: "EU", "Canada". */
export function namesOfCountries(codes: readonly string[]): string[] {
  if (isEveryCountry(codes)) return [EVERY_COUNTRY];
  const unnamed = new Set(codes);
  const names: string[] = [];
  for (const { name, members } of LARGEST_ZONES_FIRST) {
    if (!members.every((code) => unnamed.has(code))) continue;
    names.push(name);
    for (const code of members) unnamed.delete(code);
  }
  return [...names, ...[...unnamed].map(countryName)];
}
