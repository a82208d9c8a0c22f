/** Some text on one baseline, in points from the page's top left corner. */
export interface Phrase {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
}

/** What a PDF draws in one go: anything from a letter to a line. */
export interface Piece extends Phrase {
  font: string;
  /** A space was drawn before it. Where a font's widths are wrong, no gap shows that. */
  followsSpace: boolean;
}

/** Gaps, as shares of the font size. */
const WORD_GAP = 0.12;
const PHRASE_GAP = 1.3;

export function onOneLine(a: Phrase, b: Phrase): boolean {
  return Math.abs(a.y - b.y) < Math.max(a.size, b.size) * 0.5;
}

/** Joins the pieces that follow each other closely, in the order drawn. */
export function phrasesOf(pieces: Piece[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (const piece of withoutIcons(withLateLetters(pieces))) {
    const last = phrases.at(-1);
    const gap = last ? (piece.left - last.right) / Math.max(piece.size, last.size) : Infinity;
    if (!last || !onOneLine(last, piece) || gap < -1 || gap > (last.text === "•" ? 3 : PHRASE_GAP)) {
      // Some writers make bold by drawing the same text twice.
      const isEcho = last?.text === piece.text && onOneLine(last, piece) && Math.abs(last.left - piece.left) < 1;
      if (!isEcho) phrases.push({ ...piece });
      continue;
    }
    last.text += (gap > WORD_GAP || piece.followsSpace ? " " : "") + piece.text;
    last.right = piece.right;
    if (piece.size > last.size) Object.assign(last, { size: piece.size, y: piece.y });
  }
  return phrases.map((phrase) => ({ ...phrase, text: withLigatures(phrase.text) }));
}

/** A letter that the font lacks is drawn afterwards in another, into the gap left for it: "Nguy n", then "ễ". */
function withLateLetters(pieces: Piece[]): Piece[] {
  const kept: Piece[] = [];
  for (const piece of pieces) {
    const isLetter = /^(?:(?![ -~])\p{sc=Latin}\p{M}*){1,3}$/u.test(piece.text);
    const line = isLetter ? kept.slice(-20).filter((other) => onOneLine(other, piece)) : [];
    const host = line.find(({ left, right }) => left < piece.left && piece.right < right);
    const next = line.find(({ left }) => left > piece.left);
    if (host?.text.includes(" ")) host.text = withLetterInGap(host, piece);
    else if (next) {
      next.followsSpace = false;
      kept.splice(kept.lastIndexOf(next), 0, { ...piece, followsSpace: false });
    } else kept.push({ ...piece });
  }
  return kept;
}

/** A narrow gap comes as a space within one piece, and may stand for a real space as well. */
function withLetterInGap({ text, left, right }: Piece, letter: Piece): string {
  const expected = text.length * (letter.left - left) / (right - left);
  const [at = 0] = [...text.matchAll(/ /g)].map(({ index }) => index)
    .sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
  const [before, after] = [text.slice(0, at), text.slice(at + 1)];
  const isCapital = /^\p{Lu}/u.test(letter.text);
  const startsWord = isCapital && /\p{Ll}$/u.test(before);
  const endsWord = !isCapital && !/^[\p{Ll},.]/u.test(after);
  return `${before}${startsWord ? " " : ""}${letter.text}${endsWord ? " " : ""}${after}`;
}

/** Icon fonts map their pictures to arbitrary letters. They give themselves away by only ever drawing one, alone. */
function withoutIcons(pieces: Piece[]): Piece[] {
  const touch = (a?: Piece, b?: Piece) => a && b && onOneLine(a, b) && b.left - a.right < b.size * WORD_GAP;
  const textFonts = new Set(
    pieces.filter((piece, i) => piece.text.length > 1 || touch(pieces[i - 1], piece) || touch(piece, pieces[i + 1]))
      .map((piece) => piece.font),
  );
  return pieces.flatMap((piece, i) => {
    if (textFonts.has(piece.font) || /[A-Z\d•·|,:/&+–—\p{Lo}\p{Co}-]/u.test(piece.text)) return piece;
    const [previous, next] = [pieces[i - 1], pieces[i + 1]];
    const isBullet = next && piece.size < next.size * 0.7 && !(previous && onOneLine(previous, piece));
    return isBullet ? { ...piece, text: "•" } : [];
  });
}

/** A browser's PDF can leave a ligature with no text at all. The letters after it tell which one it was. */
function withLigatures(text: string): string {
  return text
    .replace(/\0(?=ow|ex|uen|ask|ag|at|ect|ight|eet|oat|ut|y)/g, "fl")
    .replace(/(?<=[a-z])\0(?=ici|ice\b|ic\b)/gi, "ffi")
    .replace(/(?<=[a-z])\0(?=ect|ort|eren|er|\b(?<![a-z\0]))/gi, "ff")
    .replace(/\0(?=[a-z])/g, "fi");
}
