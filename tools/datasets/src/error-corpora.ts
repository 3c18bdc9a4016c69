/** An error that a corpus's annotator marked in the range `[offset, end)`. The range of an insertion is empty. */
export interface AnnotatedError {
  offset: number;
  end: number;
  original: string;
  correction: string;
  /** The ERRANT error type, if the corpus has one. */
  type?: string;
}

/** Tokenized text with one sentence per line, and its errors. */
export interface AnnotatedText {
  text: string;
  errors: AnnotatedError[];
}

// M2 splits contractions into two tokens. They are rejoined, because the proofreader expects ordinary spelling.
const CLITIC = /^(n['’]t|['’](s|re|m|ve|ll|d))$/i;
const SPACE_BEFORE_CLITIC = / (?=(n['’]t|['’](s|re|m|ve|ll|d))\b)/gi;

/** Parses the M2 format into texts of `sentencesPerText` sentences, with the edits of annotator 0. */
export function parseM2(content: string, sentencesPerText: number): AnnotatedText[] {
  const texts: AnnotatedText[] = [];
  for (const [sentenceIndex, block] of content.trim().split(/\n\n+/).entries()) {
    if (sentenceIndex % sentencesPerText === 0) texts.push({ text: "", errors: [] });
    const current = texts[texts.length - 1];
    const [sentence, ...edits] = block.split("\n").map((line) => line.slice(2));
    const spans = sentence.split(" ").map((token, index) => {
      current.text += index > 0 && !CLITIC.test(token) ? ` ${token}` : token;
      return [current.text.length - token.length, current.text.length];
    });
    for (const [range, type, replacement, , , annotator] of edits.map((edit) => edit.split("|||"))) {
      const [startIndex, endIndex] = range.split(" ").map(Number);
      if (startIndex < 0 || annotator !== "0") continue;
      const offset = spans[startIndex]?.[0] ?? current.text.length;
      const end = endIndex > startIndex ? spans[endIndex - 1][1] : offset;
      const correction = replacement.replace(SPACE_BEFORE_CLITIC, "");
      current.errors.push({ offset, end, original: current.text.slice(offset, end), correction, type });
    }
    current.text += "\n";
  }
  return texts;
}

/** Parses the Holbrook corpus into one text per writer. It marks an error as `<ERR targ=sister> siter </ERR>`. */
export function parseHolbrook(content: string): AnnotatedText[] {
  return content.split(/^\d+\.\s*$/m).map((passage) => {
    let text = "";
    const errors: AnnotatedError[] = [];
    for (const part of passage.split(/(<ERR targ=[^>]*>.*?<\/ERR>)/)) {
      const [, correction, original] = /^<ERR targ=([^>]*)> ?(.*?) ?<\/ERR>$/.exec(part) ?? [];
      const offset = text.length;
      text += original ?? part;
      if (original !== undefined) errors.push({ offset, end: text.length, original, correction });
    }
    return { text, errors };
  });
}
