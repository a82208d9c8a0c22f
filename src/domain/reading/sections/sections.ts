import { rememberingLast } from "#basics/remembering.ts";
import { withoutMarks } from "../markdown/plain.ts";
import { kindOfHeading, type SectionKind } from "./headings.ts";

export type { SectionKind };

/** A part of a posting, as plain text. */
export interface Section {
  kind: SectionKind;
  heading: string;
  /** Its paragraphs and list items, without their bullets. */
  lines: string[];
}

export interface Sentence {
  text: string;
  kind: SectionKind;
  /** The line before its own, which may be its label. */
  above: string;
}

const BULLET = /^\s*(?:[-*+] |\d\d?\\?[.)] |\\?[-•·●▪◦‣] ?)\s*/;
const MARKED = /^#+ |^\*\*[^*]+\*\*:?$/;
/** These end at the next heading. In other sections, a heading that says nothing known is a subheading. */
const ASIDES: SectionKind[] = ["company", "benefits", "legal", "place", "wishes"];
/** It starts with the stop itself, which is found several times faster than a place that follows one. */
const SENTENCE_END =
  /[.!?](?<!\b(?:[A-Z]\.[A-Z]|[ei]\.[ge]|Ph\.D|Inc|Sr|Jr|Rs|vs|[Mm]in|[Mm]ax|approx|incl)\.)(?: +(?=[^a-z ])(?!(?:Yes|No)\.?$)|(?<=[a-z]{3}.)(?=[A-Z][a-z]+ ))/g;

/** Scrapers drop the breaks between list items. Such a run is cut before a word that looks like a sentence's first. */
const PIECE = /.{1,600}$|.{200,600}(?= [A-Z][a-z]+ [a-z])|.{1,600}(?= )|.{1,600}/g;

/** A posting's parts in order. Its facts, skills and excerpt are all read from these. */
export const sectionsOf = rememberingLast((markdown): Section[] => {
  let section: Section = { kind: "other", heading: "", lines: [] };
  const sections = [section];
  for (const source of markdown.split(/\r?\n/)) {
    if (!source) continue;
    const item = source.replace(BULLET, "");
    const line = withoutMarks(item).replaceAll("\u00a0", " ").trim();
    if (!line) continue;
    const kind = item === source ? kindOfHeading(line, MARKED.test(source)) : null;
    if (!kind) section.lines.push(line);
    else {
      const inherited = ASIDES.includes(section.kind) ? "other" : section.kind;
      sections.push(section = { kind: kind === "unknown" ? inherited : kind, heading: line, lines: [] });
    }
  }
  return sections;
});

export function sentencesIn(line: string): string[] {
  // Most lines are one item of a list.
  if (line.length <= 600 && !/[.!?]./.test(line)) return [line];
  const sentences: string[] = [];
  let start = 0;
  for (let end; (end = SENTENCE_END.exec(line)); start = SENTENCE_END.lastIndex) {
    sentences.push(line.slice(start, end.index + 1));
  }
  sentences.push(line.slice(start));
  return line.length > 600
    ? sentences.flatMap((long) => long.length > 600 ? long.match(PIECE) ?? [] : long)
    : sentences;
}

/** The sentences that hold a cue, headings among them. Only a line that has it is cut up, which keeps reading cheap. */
export function sentencesWith(cue: RegExp, sections: Section[]): Sentence[] {
  const found: Sentence[] = [];
  let above = "";
  for (const { kind, heading, lines } of sections) {
    for (const line of heading ? [heading, ...lines] : lines) {
      if (cue.test(line)) {
        for (const text of sentencesIn(line)) {
          if (cue.test(text)) found.push({ text, kind, above });
        }
      }
      above = line;
    }
  }
  return found;
}
