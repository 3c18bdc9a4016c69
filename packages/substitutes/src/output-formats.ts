import type { Token, Vocabulary } from "@tallygram/core/internal";
import { ByteWriter } from "./byte-writer.ts";
import { type SubstituteOptions, streamTokenRows, type TokenRow } from "./substitutes.ts";
import type { Substitutor } from "./substitutor.ts";

/** Writes `row` as a JSON object. Probabilities have six significant digits, as in `123456e-7`. */
function writeJsonRow(writer: ByteWriter, row: TokenRow, vocabulary: Vocabulary): void {
  const { substituteIds, logProbabilities } = row;
  const { text, offset } = row.token as Token;
  writer.writeText(`{"word":${JSON.stringify(text)},"offset":${offset},"substitutes":[`);
  for (let rank = 0; rank < substituteIds.length; rank++) {
    const logProbability = Math.min(logProbabilities[rank], 0);
    const decimals = 5 - Math.floor(logProbability);
    writer.writeAscii(rank > 0 ? '},{"word":"' : '{"word":"');
    writer.writeEscapedWord(vocabulary, substituteIds[rank]);
    writer.writeAscii('","probability":');
    writer.writeInteger(Math.round(Math.exp(Math.LN10 * (logProbability + decimals))));
    writer.writeAscii("e-");
    writer.writeInteger(decimals);
  }
  writer.writeAscii(substituteIds.length > 0 ? "}]}" : "]}");
}

/** Yields UTF-8 with a line of `{tokens: [{word, offset, substitutes: [{word, probability}]}]}` for each of `texts`. */
export async function* formatJsonChunks(
  texts: readonly string[],
  substitutor: Substitutor,
  options: SubstituteOptions = {},
): AsyncIterable<Uint8Array> {
  const writer = new ByteWriter();
  let finishedCount = 0;
  let isLineOpen = false;
  function finishLinesBefore(textIndex: number): void {
    for (; finishedCount < textIndex; finishedCount++, isLineOpen = false)
      writer.writeAscii(isLineOpen ? "]}\n" : '{"tokens":[]}\n');
  }
  for await (const rows of streamTokenRows(texts, substitutor, options)) {
    for (const row of rows) {
      finishLinesBefore(row.textIndex);
      writer.writeAscii(isLineOpen ? "," : '{"tokens":[');
      isLineOpen = true;
      writeJsonRow(writer, row, substitutor.model.vocabulary);
    }
    yield writer.flush();
  }
  finishLinesBefore(texts.length);
  yield writer.flush();
}

/** Yields UTF-8 in the format of fastsubs. Its scores are unnormalized, as those of `LanguageModel.scoreFiller` are. */
export async function* formatFastsubsChunks(
  texts: readonly string[],
  substitutor: Substitutor,
  options: SubstituteOptions = {},
): AsyncIterable<Uint8Array> {
  const { model } = substitutor;
  const writer = new ByteWriter();
  for await (const rows of streamTokenRows(texts, substitutor, { ...options, withEnds: true })) {
    for (const { token, substituteIds, logProbabilities, sentenceIds, position } of rows) {
      const before = sentenceIds.subarray(0, position);
      const bestScore = model.scoreFiller(before, [substituteIds[0]], sentenceIds.subarray(position + 1));
      const logNormalizer = bestScore - logProbabilities[0];
      writer.writeText(token?.text ?? model.getWord(model.endId));
      for (let rank = 0; rank < substituteIds.length; rank++) {
        writer.writeAscii("\t");
        writer.writeWord(model.vocabulary, substituteIds[rank]);
        writer.writeAscii(" ");
        writer.writeDecimal(logProbabilities[rank] + logNormalizer, 8, 1e8);
      }
      writer.writeAscii("\n");
    }
    yield writer.flush();
  }
}
