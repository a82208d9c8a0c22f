import { crc32 } from "node:zlib";
import { byRules } from "#reading/categories/infer.ts";
import type { Category } from "#reading/categories/labels.ts";
import { possibleClues, Vocabulary } from "#reading/categories/model/clues.ts";
import { KINDS, type Layer } from "#reading/categories/model/layer.ts";
import { postingInput } from "#reading/categories/model/postings.ts";
import { type Model, overruled, statementsToReview } from "#reading/categories/model/review.ts";
import { sentenceInput } from "#reading/categories/model/sentences.ts";
import { terms } from "#search/words.ts";
import { fit } from "./fit.ts";

/** How likely each category is to be the right one, from 0 to 1. */
type Chances = Partial<Record<Category, number>>;

export interface Labelled {
  postings: { title: string; company: string; text: string; chances: Chances }[];
  /** What a sentence's chances leave of 1 is the chance that it tells of no kind of work. */
  sentences: { text: string; company: string; chances: Chances }[];
}

const FOLDS = 5;
const MOST_CLUES = 6000;
/** So that no company's name or boilerplate is learnt. The second layer has far fewer examples to go by. */
const LEAST_COMPANIES = { clue: 5, title: 4, word: 30 };
const PENALTY = { sentence: 0.25, posting: 1.3 };

const foldOf = (company: string) => crc32(company) % FOLDS;

const ofKinds = (chances: Chances) => KINDS.map((kind) => chances[kind] ?? 0);
const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value);

function companiesUsing(uses: { company: string; names: string[] }[]): Map<string, number> {
  const users = new Map<string, Set<string>>();
  for (const { company, names } of uses) {
    for (const name of names) users.set(name, (users.get(name) ?? new Set<string>()).add(company));
  }
  return new Map([...users].map(([name, companies]) => [name, companies.size]));
}

/** It is fitted twice: with every widely used clue, and then with those that did most. */
function sentenceLayer(labelled: Labelled["sentences"]): Layer {
  const sentences = labelled.map(({ text, company, chances }) => ({
    company,
    own: terms(text),
    names: possibleClues(terms(text)),
    wanted: [...ofKinds(chances), 1 - sumOf(ofKinds(chances))],
  }));
  const fitWith = (clues: string[]) => {
    const vocabulary = new Vocabulary(clues);
    const examples = sentences.map(({ own, wanted }) => ({ ...sentenceInput(vocabulary.cluesIn(own)), wanted }));
    return fit(examples, PENALTY.sentence);
  };
  const uses = [...companiesUsing(sentences)].filter(([, companies]) => companies >= LEAST_COMPANIES.clue);
  const whole = fitWith(uses.map(([clue]) => clue));
  const worths = uses.map(([clue, companies]) => ({
    clue,
    worth: Math.max(...(whole.get(clue) ?? []).map(Math.abs)) * companies ** 0.35,
  }));
  return fitWith(worths.sort((a, b) => b.worth - a.worth).slice(0, MOST_CLUES).map(({ clue }) => clue));
}

/** The model, and what each posting is read as by one that has not met its company. */
export function train({ postings, sentences }: Labelled): { model: Model; unseen: Category[] } {
  const folds = Array.from({ length: FOLDS }, (_, fold) => fold);
  // The second layer must see the first as it does on new postings.
  const firsts = folds.map((fold) => sentenceLayer(sentences.filter(({ company }) => foldOf(company) !== fold)));
  const read = postings.map((posting) => ({ ...posting, ruled: byRules(posting), fold: foldOf(posting.company) }));
  const inputs = read.flatMap(({ ruled, fold, company, chances }) => {
    const among = sumOf(ofKinds(chances));
    const statements = among >= 0.5 && statementsToReview(ruled, firsts[fold] as Layer);
    const wanted = ofKinds(chances).map((chance) => chance / among);
    return statements ? [{ ...postingInput(ruled, statements), wanted, fold, company }] : [];
  });
  const uses = companiesUsing(
    inputs.map(({ company, features }) => ({ company, names: features.map(({ name }) => name) })),
  );
  const isKept = ({ name }: { name: string }) =>
    (uses.get(name) ?? 0) >= (name.includes(":") ? LEAST_COMPANIES.title : LEAST_COMPANIES.word);
  const examples = inputs.map((input) => ({ ...input, features: input.features.filter(isKept) }));

  const models = folds.map((fold): Model => ({
    sentence: firsts[fold] as Layer,
    posting: fit(examples.filter((example) => example.fold !== fold), PENALTY.posting),
  }));
  return {
    model: { sentence: sentenceLayer(sentences), posting: fit(examples, PENALTY.posting) },
    unseen: read.map(({ ruled, fold }) => overruled(ruled, models[fold])?.[0] ?? ruled.category),
  };
}
