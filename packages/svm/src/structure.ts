import { throwError } from "@tallygram/core/internal";
import { findMaximum } from "@tallygram/numeric";
import type { Examples } from "./examples.ts";
import { isClassSpecificKind, type Settings } from "./settings.ts";
import type { Feature } from "./spec.ts";

export const SHARED = -1;
export const NO_GROUP = -1;

/** The options `classFeatures`, `groups` and `sums`, resolved to indices. Sum `i` has the index `featureCount + i`. */
export interface Structure {
  featureCount: number;
  /** The members of each sum. */
  sums: number[][];
  /** The index of the class that each feature or sum is specific to, or `SHARED`. */
  owners: Int32Array;
  /** The variance group of each feature or sum, or `NO_GROUP`. */
  groups: Int32Array;
  groupCount: number;
}

const MAX_FEATURES = 2 ** 27;

/** Maps each of `size` features to the index of the list that contains it, or -1. `kind` names the lists in errors. */
function invertLists(lists: number[][], size: number, kind: string): Int32Array {
  const listByFeature = new Int32Array(size).fill(-1);
  lists.forEach((list, listIndex) => {
    for (const feature of list) {
      const previous = listByFeature[feature];
      if (previous >= 0 && previous !== listIndex) throwError(`Feature ${feature} is in two ${kind}.`);
      listByFeature[feature] = listIndex;
    }
  });
  return listByFeature;
}

/** @param labels The labels of the classes, in the solver's order. */
export function resolveStructure(examples: Examples, labels: number[], settings: Settings): Structure {
  const { kind, classFeatures } = settings;
  const indexByName = new Map(examples.names?.map((name, index) => [name, index]));
  function resolveFeature(feature: Feature): number {
    const index = typeof feature === "string" ? (indexByName.get(feature) ?? -1) : feature;
    if (!Number.isInteger(index) || index < 0) throwError(`Unknown feature ${JSON.stringify(feature)}.`);
    return index;
  }
  const classLists = labels.map((label) => classFeatures?.[label]?.map(resolveFeature) ?? []);
  const sums = settings.sums?.map((list) => list.map(resolveFeature)) ?? [];
  let groupLists = settings.groups?.map((list) => list.map(resolveFeature)) ?? [];
  const listedFeatures = [classLists, sums, groupLists].flat(2);
  const featureCount = 1 + Math.max(-1, findMaximum(examples.indices), findMaximum(listedFeatures));
  if (featureCount > MAX_FEATURES)
    throwError(`Feature index ${featureCount - 1} exceeds the maximum, ${MAX_FEATURES - 1}.`);

  const owners = invertLists(classLists, featureCount + sums.length, "classes");
  // With two classes, making every feature specific to the first gives an ordinary binary SVM.
  if (!classFeatures && labels.length === 2 && isClassSpecificKind(kind)) owners.fill(0);
  sums.forEach((members, sumIndex) => {
    if (members.length === 0 || members.some((feature) => owners[feature] !== owners[members[0]]))
      throwError(`Sum ${sumIndex + 1} needs one or more features, all specific to one class or all shared.`);
    owners[featureCount + sumIndex] = owners[members[0]];
  });
  if (kind === "var" && !settings.groups)
    groupLists = [Array.from({ length: featureCount }, (_, index) => index)];
  const groups = invertLists(groupLists, owners.length, "groups");
  return { featureCount, sums, owners, groups, groupCount: groupLists.length };
}
