import { createRandom } from "@tallygram/core/internal";
import { expect, test } from "vitest";
import { createBaseline, findRegressions } from "../src/baseline.ts";
import { fillMissingCells, formatTable } from "../src/results.ts";
import * as scores from "../src/scores.ts";
import { scoreSegmentations } from "../src/suites/nc-bracket.ts";
import { computeAveragePrecision } from "../src/tasks/cognate-data.ts";
import { evaluateTrials } from "../src/tasks/pseudo-disambiguation.ts";

const createOutcomes = (correctCount, wrongCount) => [
  ...Array(correctCount).fill(true),
  ...Array(wrongCount).fill(false),
];

// The worked examples of Newcombe (1998), "Two-sided confidence intervals for the single proportion".
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("Wilson's interval for %i of %i matches the published one", (successCount, itemCount, low, high) => {
  const expected = { low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) };
  expect(scores.computeWilsonInterval(successCount, itemCount, 1)).toMatchObject(expected);
});

test("macro-average and jackknife intervals contain the true value in 95% of samples", () => {
  const random = createRandom(1);
  const drawOutcomes = (length, probability) => Array.from({ length }, () => random() < probability);
  const computePercentage = (outcomes) => (100 * outcomes.filter(Boolean).length) / outcomes.length;
  for (const drawScore of [
    () => scores.computeAccuracy([drawOutcomes(60, 0.9), drawOutcomes(400, 0.5)]),
    () => scores.computeJackknifeInterval(drawOutcomes(300, 0.7), computePercentage),
  ]) {
    const covering = Array.from({ length: 1000 }, drawScore).filter(({ low, high }) => low < 70 && high > 70);
    expect(Math.abs(covering.length - 950)).toBeLessThan(25);
  }
});

test("McNemar's p-value depends on the items on which two systems differ", () => {
  const outcomes = { reference: [createOutcomes(9, 1), undefined], other: [createOutcomes(4, 6), undefined] };
  const [, row] = scores.compareAccuracies(outcomes, "reference").rows;
  // All five discordant items favor the same system: p = 2 / 2^5.
  expect(row).toMatchObject(["other", { value: 40, p: expect.closeTo(2 / 32, 9) }, null]);
});

test("a higher false alarm rate is a regression, but a lower rate or a longer time is not", () => {
  function createResults(findingCount, seconds) {
    const rows = [["row", scores.computeFalseAlarmRate(findingCount, 1000), seconds]];
    return {
      suites: [{ suite: "suite", tables: [{ title: "table", columns: ["", "rate", "time"], rows }] }],
    };
  }
  const baseline = createBaseline(createResults(2, 1));
  expect(baseline).toEqual({ suite: { "table | row | rate": 2 } });
  expect(findRegressions(createResults(1, 9), baseline)).toEqual([]);
  expect(findRegressions(createResults(3, 1), baseline)).toEqual([
    "suite: table | row | rate went from 2 to 3.000.",
  ]);
});

test("formatTable aligns columns, rounds numbers, and prints missing cells as skipped", () => {
  const rows = [["large", 12345.6, scores.computeWilsonInterval(1, 3)], ["small", 0.5, ""], ["missing"]];
  expect(formatTable(fillMissingCells({ title: "Title", columns: ["Name", "Count", "Score"], rows }))).toBe(
    [
      "Title",
      "  Name       Count    Score",
      "  large     12,346     33.3",
      "  small      0.500         ",
      "  missing  skipped  skipped\n",
    ].join("\n"),
  );
});

test("segmentation is scored by query, segment and break", () => {
  const parseQuery = (query) => query.split("|").map((segment) => segment.split(" "));
  const actual = scoreSegmentations(
    ["a b|c", "d|e f|g"].map(parseQuery),
    ["a b|c", "d|e|f g"].map(parseQuery),
  );
  // One of two queries, three of five segments on each side, and three of five breaks are correct.
  expect(actual).toEqual([50, 60, 60]);
});

test("pseudo-disambiguation rejects unscored pairs, and counts a tie as half correct", async () => {
  const scoresByHead = [
    [2, 1, -1],
    [-1, -1, -1],
    [undefined, undefined, undefined],
    [1, undefined, -1],
  ];
  const trials = scoresByHead.map((_, head) => ({ head, positive: 0, negatives: [1, 2] }));
  const metrics = await evaluateTrials(trials, (head, noun) => scoresByHead[head][noun], [1, 2, 1]);
  const expected = [2 / 3, 1 / 2, 4 / 7, 1 / 2, 2.5 / 3, 3 / 4];
  expect(metrics.map(({ value }) => value)).toEqual(expected.map((value) => expect.closeTo(value, 9)));
});

test("average precision is 100 if cognates rank first, and their proportion if they rank last", () => {
  const triples = Array(10).fill({ foreign: "noche", cognates: [0], falseFriends: [1] });
  const examples = { english: ["night", "notch"], triples };
  const scorePair = (_, english) => Number(english === "night");
  expect(computeAveragePrecision(examples, scorePair).value).toBeCloseTo(100);
  expect(
    computeAveragePrecision(examples, scorePair, (values) => values.map((value) => -value)).value,
  ).toBeCloseTo(50);
});
