import { invertWordLists } from "./patterns.ts";

/**
 * Groups of predicates that take a non-referential "it" in the same construction. A few thousand training examples
 * contain only some of each group. Models store the hashes of the group names.
 */
export const GROUPS_BY_LEMMA = invertWordLists({
  weather:
    "rain snow hail drizzle pour thunder freeze sunny windy cloudy foggy rainy stormy chilly humid dark cold hot warm",
  time: "time late early noon midnight morning afternoon evening night day week month year hour minute o'clock spring summer autumn winter while ago",
  seeming: "seem appear happen turn follow occur transpire look sound feel remain matter depend",
  reporting:
    "say think believe know report announce expect estimate hope assume argue suggest claim note agree decide find show reveal suppose understand acknowledge recognize propose predict rumor emphasize",
  judging:
    "important necessary essential vital crucial imperative possible impossible likely unlikely clear unclear obvious evident apparent true certain doubtful easy hard difficult nice good better best fair wrong right worth interesting surprising odd strange sad funny okay wise advisable common safe",
  costing: "take cost require help pay hurt mean",
  doing: "do get make put try forget doubt believe mention blow figure",
});
