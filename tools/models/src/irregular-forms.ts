// Irregular English inflections for the lemmatizer. Many do not occur in the treebank.

import type { TrainOptions } from "@tallygram/syntax";

/** The lemma, the past tense, and the past participle if it differs. */
const VERBS = `arise arose arisen, awake awoke awoken, bear bore borne, beat beat beaten, befall befell befallen,
beget begot begotten, behold beheld, bend bent, beseech besought, bid bade bidden, bind bound, bite bit bitten,
bleed bled, blow blew blown, break broke broken, breed bred, burn burnt, cling clung, creep crept, deal dealt, dig dug,
dive dove, draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten,
fall fell fallen, feed fed, fight fought, flee fled, fling flung, fly flew flown, forbid forbade forbidden,
foresee foresaw foreseen, foretell foretold, forget forgot forgotten, forgive forgave forgiven, forsake forsook forsaken,
freeze froze frozen, grind ground, grow grew grown, hang hung, hew hewed hewn, hide hid hidden, kneel knelt, lay laid,
lead led, lean leant, leap leapt, learn learnt, lend lent, lie lay lain, light lit, mislead misled,
mistake mistook mistaken, misunderstand misunderstood, mow mowed mown, outdo outdid outdone, outgrow outgrew outgrown,
overcome overcame overcome, overhear overheard, overrun overran overrun, override overrode overridden,
oversee oversaw overseen, overtake overtook overtaken, overthrow overthrew overthrown, partake partook partaken,
rebuild rebuilt, repay repaid, retake retook retaken, retell retold, rewrite rewrote rewritten, ride rode ridden,
ring rang rung, rise rose risen, seek sought, sew sewed sewn, shake shook shaken, shed shed, shine shone, shoot shot,
shrink shrank shrunk, sing sang sung, sink sank sunk, slay slew slain, sleep slept, slide slid, sling slung,
smell smelt, smite smote smitten, sow sowed sown, speed sped, spell spelt, spill spilt, spin spun, spit spat,
spoil spoilt, spring sprang sprung, steal stole stolen, stick stuck, sting stung, stink stank stunk,
strew strewed strewn, stride strode, strike struck stricken, string strung, strive strove striven, swear swore sworn,
sweep swept, swell swelled swollen, swim swam swum, swing swung, teach taught, tear tore torn, throw threw thrown,
tread trod trodden, undergo underwent undergone, undertake undertook undertaken, undo undid undone, uphold upheld,
wake woke woken, wear wore worn, weave wove woven, weep wept, wind wound, withdraw withdrew withdrawn,
withhold withheld, withstand withstood, wring wrung`;

const NOUNS = `alga algae, alumnus alumni, analysis analyses, antenna antennae, appendix appendices, axis axes,
bacterium bacteria, cactus cacti, calf calves, crisis crises, criterion criteria, curriculum curricula,
diagnosis diagnoses, elf elves, foot feet, formula formulae, fungus fungi, genus genera, goose geese, half halves,
hoof hooves, hypothesis hypotheses, index indices, knife knives, larva larvae, leaf leaves, loaf loaves, locus loci,
louse lice, matrix matrices, millennium millennia, mouse mice, nucleus nuclei, ox oxen, phenomenon phenomena,
radius radii, scarf scarves, self selves, shelf shelves, spectrum spectra, stimulus stimuli, stratum strata,
thesis theses, thief thieves, tooth teeth, vertebra vertebrae, vertex vertices, wife wives, wolf wolves,
businessman businessmen, fisherman fishermen, horseman horsemen, policeman policemen, statesman statesmen,
workman workmen, corpus corpora, echo echoes, hero heroes, tomato tomatoes, series series, species species, news news`;

const parseEntries = (list: string): string[][] => list.split(",").map((entry) => entry.trim().split(" "));

export const IRREGULAR_FORMS: TrainOptions["lexicon"] = [
  ...parseEntries(VERBS).flatMap(([lemma, ...forms]) =>
    // The tagger may confuse VBD and VBN, so each form is listed with both.
    forms.flatMap((form) => ["VBD", "VBN"].map((xpos) => ({ form, lemma, upos: "VERB", xpos }))),
  ),
  ...parseEntries(NOUNS).map(([lemma, form]) => ({ form, lemma, upos: "NOUN", xpos: "NNS" })),
];
