import { asBuffer } from "./format.ts";

/** A control word and its number, a byte in hex, a control symbol, a brace, or a run of text. */
const TOKEN = /\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([0-9a-f]{2})|\\([^])|([{}])|([^\\{}\r\n]+)/gi;

const UNSEEN = new Set(
  "fonttbl colortbl stylesheet info pict object fldinst deleted shprslt nonshppict sn sv listtable revtbl".split(" "),
);

const CHARACTERS = new Map(Object.entries({
  par: "\n",
  line: "\n",
  sect: "\n",
  page: "\n",
  row: "\n",
  shptxt: "\n",
  "\n": "\n",
  "\r": "\n",
  tab: "\t",
  cell: "\t",
  nestcell: "\t",
  bullet: "•",
  endash: "–",
  emdash: "—",
  lquote: "‘",
  rquote: "’",
  ldblquote: "“",
  rdblquote: "”",
  emspace: " ",
  enspace: " ",
  "~": " ",
  _: "-",
  "\\": "\\",
  "{": "{",
  "}": "}",
}));

/** Encodings by code page (`\ansicpg`), where the name is not `windows-N`, and by a font's `\fcharset`. */
const CODE_PAGES: Record<number, string> = { 932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5", 65001: "utf-8" };
const CHARSETS: Record<number, number> = {
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  238: 1250,
};

/** What holds inside one pair of braces. */
interface Group {
  isSeen: boolean;
  isHidden: boolean;
  isFooter: boolean;
  font: number;
  /** How many characters follow each `\u` as its stand-in for old readers. */
  standIns: number;
}

export function rtfText(bytes: Uint8Array): string {
  const source = asBuffer(bytes).toString("latin1");
  const tokens = new RegExp(TOKEN);
  const outer: Group[] = [];
  const fontCodePages = new Map<number, number | undefined>();
  let group: Group = { isSeen: true, isHidden: false, isFooter: false, font: 0, standIns: 1 };
  let codePage = 1252;
  let toSkip = 0;
  // Gathered before decoding, since one character may take two bytes.
  let pending: number[] = [];
  // Footers are written before the page that they end.
  const text = { body: "", footer: "" };

  const write = (characters: string) => {
    if (group.isSeen && !group.isHidden) text[group.isFooter ? "footer" : "body"] += characters;
  };

  for (let token; (token = tokens.exec(source));) {
    const [, word, digits, hex, symbol, brace, run] = token;
    if (hex || run) {
      const codes = run ? (group.isSeen ? [...run].map((c) => c.charCodeAt(0)) : []) : [parseInt(hex ?? "", 16)];
      for (const code of codes.slice(toSkip)) pending.push(code);
      toSkip = Math.max(0, toSkip - codes.length);
      continue;
    }
    if (pending.length) write(decode(pending, fontCodePages.get(group.font) ?? codePage));
    pending = [];
    toSkip = 0;

    const number = Number(digits ?? 1);
    if (brace === "{") outer.push({ ...group });
    else if (brace === "}") group = outer.pop() ?? group;
    // `\*` marks a group that a reader may ignore, but a shape's holds its text box.
    else if (symbol === "*") group.isSeen &&= source.startsWith("\\shpinst", tokens.lastIndex);
    else if (word && UNSEEN.has(word) && digits !== "0") group.isSeen = false;
    else if (word && /^footer[lrf]?$/.test(word)) group.isFooter = true;
    else if (word === "v") group.isHidden = number !== 0;
    else if (word === "plain") group.isHidden = false;
    else if (word === "ansicpg") codePage = number;
    else if (word === "f") group.font = number;
    else if (word === "fcharset") fontCodePages.set(group.font, CHARSETS[number]);
    else if (word === "uc") group.standIns = Math.max(0, number);
    else if (word === "bin") tokens.lastIndex += Math.max(0, number);
    else if (word === "u") {
      write(String.fromCharCode(number));
      toSkip = group.standIns;
    } else write(CHARACTERS.get(word ?? symbol ?? "") ?? "");
  }
  return `${text.body}\n\n${text.footer}`;
}

function decode(bytes: number[], codePage: number): string {
  const isWindows = codePage === 874 || (codePage >= 1250 && codePage <= 1258);
  const encoding = CODE_PAGES[codePage] ?? `windows-${isWindows ? codePage : 1252}`;
  return new TextDecoder(encoding).decode(Uint8Array.from(bytes));
}
