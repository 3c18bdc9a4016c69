/** The 34 prepositions of Bergsma (2010, section 3.5). */
export const PREPOSITIONS: readonly string[] = `
  about across above after against along among around as at before behind beneath beside between by down
  during for from in inside into like of off on onto over round through to towards with`
  .trim()
  .split(/\s+/);

const parseSetList = (list: string): string[][] => list.split(",").map((set) => set.trim().split("/"));

/** The five sets that Bergsma (2010, section 3.6) reports on. */
export const THESIS_SETS: readonly (readonly string[])[] = parseSetList(
  "among/between, amount/number, cite/sight/site, peace/piece, raise/rise",
);

/** Commonly confused words. No word is in two sets. */
export const CONFUSION_SETS: readonly (readonly string[])[] = [
  ...THESIS_SETS,
  ...parseSetList(`
    a/an, accept/except, advice/advise, affect/effect, affects/effects, allowed/aloud, already/all ready,
    bare/bear, board/bored, brake/break, breath/breathe, choose/chose, coarse/course,
    complement/compliment, council/counsel, desert/dessert, device/devise, everyday/every day, fair/fare,
    forth/fourth, hear/here, hole/whole, its/it's, knew/new, know/no/now, later/latter, lead/led,
    lets/let's, loose/lose, maybe/may be, meat/meet, passed/past, personal/personnel, plain/plane,
    principal/principle, quiet/quite, right/write, role/roll, than/then, their/there/they're,
    though/thought, threw/through, to/too/two, vary/very, waist/waste, wait/weight, weak/week,
    weather/whether, were/we're/where, which/witch, who's/whose, your/you're`),
];

/** Resolves `@name`: `prepositions`, or a word of one of {@link CONFUSION_SETS}. */
export function findNamedSet(name: string): readonly string[] | undefined {
  const word = name.toLowerCase().replaceAll("’", "'");
  return word === "prepositions" ? PREPOSITIONS : CONFUSION_SETS.find((set) => set.includes(word));
}
