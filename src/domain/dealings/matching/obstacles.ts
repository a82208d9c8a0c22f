// "Can I take this job?" Only a known mismatch stands in the way, so what either side has not said costs nothing.
import type { Services } from "#kernel/context.ts";
import type { ExchangeRates } from "#kernel/settings/store.ts";
import { exchangeRates, rateBetween } from "#market/exchange/rates.ts";
import { type HomeCountries, readHomeCountries } from "#market/jobs/home-countries.ts";
import { AREAS } from "#reading/skills/labels.ts";
import { levelAt } from "#reading/skills/packed-levels.ts";
import type { Candidate, Opening } from "./inputs.ts";
import { builds } from "./role.ts";

/** What the board knows that neither side says. */
export interface Background {
  rates: ExchangeRates;
  /** The country of each company whose jobs with a place are all in one. */
  companyCountries: Pick<HomeCountries, "get">;
}

/** Companies' countries need the job list's index, so they are left out when the one job in question cannot need them. */
export async function backgroundOf(services: Services, only?: Opening): Promise<Background> {
  const isNeeded = (!only || isBareRemote(only)) && await services.search.isReady();
  return {
    rates: await exchangeRates(services),
    companyCountries: isNeeded ? await readHomeCountries(services) : new Map(),
  };
}

/** What each leaves of a score. Years and pay depend on how far they fall short. */
const FACTORS = {
  "no-visa": 0,
  "not-remote": 0.35,
  country: 0.35,
  "likely-country": 0.5,
  category: 0.6,
  "too-junior": 0.7,
  "too-senior": 0.7,
  "needs-visa": 0.8,
  elsewhere: 0.8,
};
export type Obstacle = keyof typeof FACTORS | "trade" | "years" | "pay";

/** The years that a job's level implies, when it gives none. */
const LEAST_YEARS = { entry: 0, mid: 0, senior: 2, lead: 4, executive: 6 };
const PAST_ENTRY_LEVEL = 6;

export function obstacles(candidate: Candidate, opening: Opening, background: Background): Obstacle[] {
  const { years, wantedCategories: wanted } = candidate;
  const place = obstacleOfPlace(candidate, opening, background);
  const found: Obstacle[] = place ? [place] : [];
  if ((payShare(candidate, opening, background) ?? 1) < 1) found.push("pay");
  if (wanted?.length && !wanted.includes(opening.category)) found.push("category");
  if (areApart(candidate.trades, opening.trades)) found.push("trade");
  if (years === null) return found;
  if (years < opening.years) found.push("years");
  else if (opening.years === 0 && years < LEAST_YEARS[opening.level ?? "mid"]) found.push("too-senior");
  else if (opening.level === "entry" && opening.years < 3 && years >= PAST_ENTRY_LEVEL) found.push("too-junior");
  return found;
}

function obstacleOfPlace(candidate: Candidate, opening: Opening, background: Background): Obstacle | null {
  const { workCountries, homeCountries, wouldMoveTo = [] } = candidate;
  if (opening.visa === "no" && needsVisa(candidate, opening, background)) return "no-visa";
  const isInPerson = opening.workplace === "onsite" || opening.workplace === "hybrid";
  if (candidate.isRemoteOnly && isInPerson) return "not-remote";

  const likely = likelyCountry(opening, background);
  const countries = likely ? [likely] : opening.countries ?? [];
  const isAtHome = overlap(homeCountries, countries);
  if (!isAtHome && overlap(wouldMoveTo, countries)) return null;
  // Someone who needs a visa may live there already, as a student does.
  const mayBeThere = overlap(workCountries, countries) ||
    isAtHome && (workCountries.length === 0 || !!candidate.needsSponsorship);
  const hasSaid = workCountries.length + wouldMoveTo.length > 0 ||
    homeCountries.length > 0 && opening.workplace === "remote";
  if (countries.length > 0 && hasSaid && !mayBeThere) {
    // Whoever asks for a visa and names no country would go where one is given, and silence is no refusal.
    const maySponsor = opening.visa === "yes" || candidate.needsSponsorship && wouldMoveTo.length === 0;
    return likely ? "likely-country" : isInPerson && maySponsor ? "needs-visa" : "country";
  }
  const isApart = opening.workplace !== "remote" && areApart(candidate.placeKeys, opening.placeKeys);
  return isApart && !mayBeNear(candidate.placeKeys, opening.placeKeys) ? "elsewhere" : null;
}

/** They said that they need one, and the job is not known to be where they may work already. */
export function needsVisa(candidate: Candidate, opening: Opening, background: Background): boolean {
  const { needsSponsorship, workCountries } = candidate;
  if (!needsSponsorship || opening.countries?.length === 0) return false;
  const likely = likelyCountry(opening, background);
  const countries = likely ? [likely] : opening.countries;
  return workCountries.length === 0 || countries !== null && !overlap(workCountries, countries);
}

/** A bare "Remote" most likely means the country that all of the company's other jobs are in. */
export function likelyCountry(opening: Opening, { companyCountries }: Background): string | null {
  return isBareRemote(opening) && companyCountries.get(opening.companyId ?? "") || null;
}

const isBareRemote = ({ workplace, countries }: Opening) => workplace === "remote" && countries === null;

/** The top of the job's range over the person's minimum. Null when they cannot be compared. */
export function payShare({ minimumPay }: Candidate, { pay }: Opening, { rates }: Background): number | null {
  const rate = pay && minimumPay && rateBetween(rates, pay.currency, minimumPay.currency);
  return rate ? pay.max * rate / minimumPay.amount : null;
}

/** What is left of a score, from 0 to 1, after the levels and the obstacles. */
export function suitability(candidate: Candidate, opening: Opening, background: Background): number {
  let left = levelFit(candidate, opening);
  for (const obstacle of obstacles(candidate, opening, background)) {
    if (obstacle === "years") left *= Math.max(0.5, 1 - 0.08 * (opening.years - (candidate.years ?? 0)));
    else if (obstacle === "pay") left *= Math.max(0.4, 0.9 * (payShare(candidate, opening, background) ?? 1));
    else if (obstacle === "trade") left *= builds(candidate.trades) && builds(opening.trades) ? 0.97 : 0.7;
    else left *= FACTORS[obstacle];
  }
  return left;
}

/** Levels only adjust: an employer's own can take 30% from a score, and inferred ones, which are a guess, 8%. */
function levelFit({ levels }: Candidate, opening: Opening): number {
  let asked = 0, lacking = 0;
  for (let area = 0; area < AREAS.length; area++) {
    const ask = levelAt(opening.levels, area);
    if (ask === 0) continue;
    // Squares, so that a job's main areas count for far more than those that it touches.
    asked += ask ** 2;
    lacking += ask * Math.max(0, ask - levelAt(levels, area));
  }
  return 1 - (asked && lacking / asked) * (opening.areLevelsInferred ? 0.08 : 0.3);
}

export function overlap(ours: readonly string[], theirs: readonly string[]): boolean {
  for (const one of ours) if (theirs.includes(one)) return true;
  return false;
}

/** A job that says only "United States" or "Texas" may well be in Austin. A place's key begins with its area's. */
function mayBeNear(own: string[], ofJob: string[]): boolean {
  return ofJob.some((area) => hasWithin(own, area) && !hasWithin(ofJob, area));
}

const hasWithin = (keys: string[], area: string) =>
  keys.some((key) => key[area.length] === "_" && key.startsWith(area));

function areApart(ours: string[], theirs: string[]): boolean {
  return ours.length > 0 && theirs.length > 0 && !overlap(ours, theirs);
}
