// What someone means by the words in the Location box.
import type { Workplace } from "#basics/terms.ts";
import { words } from "#search/words.ts";
import { keysSought } from "./match.ts";
import { countriesIn, EVERYWHERE, workplaceIn } from "./resolve.ts";

export interface Whereabouts {
  location: string | null;
  placeKeys: readonly string[];
  workplace: Workplace | null;
  /** Where one must live. Null for a remote job with no known limit. */
  countries: readonly string[] | null;
  /** It says only "Remote". From an employer that sets no limit, but from a source it is no promise of the world. */
  isBareRemote?: boolean;
  isImported?: boolean;
}

const WORKPLACE_ALONE = /^(?:fully )?(?:remote|hybrid|on ?site|wfh|work from home)(?: only)?$/;
const EITHER = /;| or (?=remote\b)|(?<=\bremote) or /i;

/** "Germany" finds Berlin and "Remote (EU)". "Remote, US" finds the remote jobs that are open to someone there. */
export function locationTest(typed: string): (job: Whereabouts) => boolean {
  const tests = typed.split(EITHER).map(testOf);
  return (job) => tests.some((test) => test(job));
}

function testOf(typed: string): (job: Whereabouts) => boolean {
  const [keys, countries, workplace] = [new Set(keysSought(typed)), new Set(countriesIn(typed)), workplaceIn(typed)];
  const hasWords = wordsTest(typed);
  if (keys.size === 0 && countries.size === 0) {
    if (EVERYWHERE.test(typed)) return (job) => job.countries === null && !(job.isBareRemote && job.isImported);
    const isAlone = WORKPLACE_ALONE.test(words(typed).join(" "));
    return (job) => (isAlone && job.workplace === workplace) || hasWords(job);
  }
  if (workplace === "remote" && countries.size > 0) {
    return (job) => job.workplace === "remote" && (job.countries?.some((code) => countries.has(code)) ?? true);
  }
  // Only a whole country has its bare code as a key, so "Berlin" does not find all that is open to Germany.
  const whole = new Set([...countries].filter((code) => keys.size === 0 || keys.has(code.toLowerCase())));
  return (job) => {
    if (workplace && job.workplace !== workplace) return false;
    if (job.placeKeys.some((key) => keys.has(key)) || job.countries?.some((code) => whole.has(code))) return true;
    return job.placeKeys.length === 0 && (job.isBareRemote || !job.countries?.length) && hasWords(job);
  };
}

/** For a place that the gazetteer lacks, or one half typed. Many jobs share a location, so each is tested once. */
function wordsTest(typed: string): (job: Whereabouts) => boolean {
  const sought = words(typed);
  const answers = new Map<string | null, boolean>();
  const hasAll = (own: string[]) => sought.every((word) => own.some((candidate) => candidate.startsWith(word)));
  return ({ location }) => {
    const answer = answers.get(location) ?? (sought.length > 0 && hasAll(words(location ?? "")));
    answers.set(location, answer);
    return answer;
  };
}
