import { throwError } from "@tallygram/core/internal";
import type { TrainOptions } from "@tallygram/svm/spec";
import { InvalidArgumentError } from "commander";
import { type Flag, parseInteger, parseList } from "./command.ts";

type Range = [first: number, last: number];

const MAX_FEATURE_INDEX = 2 ** 24;

function parseRange(text: string): Range {
  const [first, last = first] = text.split("-").map(parseInteger);
  if (last < first) throw new InvalidArgumentError("Expected ascending ranges, such as 3-14 or 1,5-7.");
  return [first, last];
}

/** Creates a repeatable flag. Each occurrence is one list of ranges. */
export function createRangesFlag(name: string, purpose: string): Flag<Range[][]> {
  return {
    name,
    description: `features, or positions in each block, ${purpose}; may be repeated`,
    placeholder: "ranges",
    parse: (text, previous = []) => [...previous, parseList(text).map(parseRange)],
  };
}

function expandRanges(ranges: Range[], offset = 0): number[] {
  return ranges.flatMap(([first, last]) => {
    if (last + offset > MAX_FEATURE_INDEX)
      throwError(
        `A block or range reaches feature ${last + offset}; the maximum is ${MAX_FEATURE_INDEX}.`,
        "LIMIT_EXCEEDED",
      );
    return Array.from({ length: last - first + 1 }, (_, index) => first + index + offset);
  });
}

/** Converts `--block`, `--group` and `--sum` to lists of feature indices, which start at `firstFeatureIndex`. */
export function buildFeatureStructure(
  { kind, block, groups, sums }: { kind?: string; block?: number; groups?: Range[][]; sums?: Range[][] },
  labels: Iterable<number>,
  firstFeatureIndex: number,
): Pick<TrainOptions, "classFeatures" | "groups" | "sums"> {
  if (block === undefined)
    return {
      groups: groups?.map((ranges) => expandRanges(ranges)),
      sums: sums?.map((ranges) => expandRanges(ranges)),
    };
  if ([groups ?? [], sums ?? []].flat(2).some(([first, last]) => first < 1 || last > block))
    throwError(`With --block ${block}, the ranges of --group and --sum must be within 1-${block}.`);
  const sortedLabels = [...new Set(labels)].sort((a, b) => a - b);
  const expandInEachBlock = (ranges: Range[]): number[][] =>
    sortedLabels.map((_, classIndex) => expandRanges(ranges, classIndex * block + firstFeatureIndex - 1));
  const blocks = expandInEachBlock([[1, block]]);
  const classFeatures = Object.fromEntries(
    sortedLabels.map((label, classIndex) => [label, blocks[classIndex]]),
  );
  return {
    classFeatures: kind === "cs" || kind === "var" ? classFeatures : undefined,
    groups:
      groups?.map((ranges) => expandInEachBlock(ranges).flat()) ??
      (kind === "var" ? [blocks.flat()] : undefined),
    sums: sums?.flatMap(expandInEachBlock),
  };
}
