// The results published in Bergsma (2010), whose n-gram counts are from a trillion tokens of web text.

import type { Published } from "../results.ts";
import { parsePublishedTable } from "./table.ts";

/** `location` is the number of a section or table of the thesis. */
const parseThesisTable = (location: string, differences: string, text: string): Published =>
  parsePublishedTable(`Bergsma (2010), ${location}`, differences, text);

const NEWS_DATA_DESCRIPTION = "New York Times text, and counts from a trillion tokens.";

export const PREPOSITION_METHODS = parseThesisTable(
  "section 3.5.2",
  NEWS_DATA_DESCRIPTION,
  `Method | News
  Commonest | 20.3
  TRIGRAM | 58.8
  RATIOLM | 69.7
  SUMLM | 73.7
  SUPERLM | 75.4`,
);

export const SUMLM_ORDERS = parseThesisTable(
  "table 3.1",
  NEWS_DATA_DESCRIPTION,
  `Shortest | To 2 | To 3 | To 4 | To 5
  2 | 50.2 | 63.8 | 70.4 | 72.6
  3 | | 66.8 | 72.1 | 73.7
  4 | | | 69.3 | 70.6
  5 | | | | 57.8`,
);

export const CONFUSION_SETS = parseThesisTable(
  "table 3.2",
  NEWS_DATA_DESCRIPTION,
  `Method | among | amount | cite | peace | raise
  Commonest | 60.3 | 75.6 | 87.1 | 60.8 | 51.0
  Golding and Roth | 86.0 | 86.2 | 85.3 | 88.0 | 89.7
  TRIGRAM | 80.8 | 83.9 | 94.3 | 92.3 | 90.7
  SUMLM | 90.5 | 93.2 | 96.3 | 97.7 | 96.6
  SUPERLM | 92.8 | 93.7 | 97.6 | 98.0 | 96.6`,
);

export const NONREFERENTIAL = parseThesisTable(
  "section 3.7.4",
  "Its own labelled news text, and counts from a trillion tokens.",
  `Method | News
  Always referential | 59.4
  RATIOLM | 67.4
  TRIGRAM | 74.3
  SUMLM | 79.8
  SUPERLM | 82.4`,
);

export const PREPOSITION_SVMS = parseThesisTable(
  "table 4.1",
  NEWS_DATA_DESCRIPTION,
  `System | 10 | 100 | 1,000 | 10,000 | 100,000
  SUMLM | 73.7 | 73.7 | 73.7 | 73.7 | 73.7
  OvA-SVM | 16.0 | 50.6 | 66.1 | 71.1 | 73.5
  K-SVM | 13.7 | 50.0 | 65.8 | 72.0 | 74.7
  K-SVM+ | 22.2 | 56.8 | 70.5 | 73.7 | 75.2
  CS-SVM | 27.1 | 58.8 | 69.0 | 73.5 | 74.2
  CS-SVM+ | 39.6 | 64.8 | 71.5 | 74.0 | 74.4
  VAR-SVM | 73.8 | 74.2 | 74.7 | 74.9 | 74.9`,
);

export const SPELLING_SVMS = parseThesisTable(
  "table 4.2",
  NEWS_DATA_DESCRIPTION,
  `System | 10 | 100 | 1,000 | 10,000 | 100,000
  SUMLM | 94.8 | 94.8 | 94.8 | 94.8 | 94.8
  CS-SVM | 86.0 | 93.5 | 95.1 | 95.7 | 95.7
  CS-SVM+ | 91.0 | 94.9 | 95.3 | 95.7 | 95.7
  VAR-SVM | 94.9 | 95.3 | 95.6 | 95.7 | 95.8`,
);

export const NONREFERENTIAL_SVMS = parseThesisTable(
  "table 4.3",
  NONREFERENTIAL.differences,
  `System | 10 | 100 | 1,000
  CS-SVM | 59.0 | 71.0 | 84.3
  CS-SVM+ | 59.4 | 74.9 | 84.5
  VAR-SVM | 70.2 | 76.2 | 84.5
  VAR-SVM, free bias | 64.2 | 80.3 | 84.5`,
);

export const ADJECTIVE_ORDER = parseThesisTable(
  "table 5.3",
  "Trained on the British National Corpus, with counts from a trillion tokens.",
  `System | BNC | Gutenberg | Medline
  Malouf | 91.5 | 65.6 | 71.6
  Commoner bigram | 87.1 | 83.7 | 86.0
  N-GM | 90.0 | 85.8 | 88.5
  LEX | 93.0 | 70.0 | 73.9
  N-GM + LEX | 93.7 | 83.6 | 85.4`,
);

export const SPELLING_DOMAINS = parseThesisTable(
  "table 5.4",
  "Trained on 100,000 New York Times examples of each set, with counts from a trillion tokens.",
  `System | News | Gutenberg | Medline
  Commonest | 66.9 | 44.6 | 60.6
  TRIGRAM | 88.4 | 78.0 | 87.4
  SUMLM | 94.8 | 87.7 | 94.2
  N-GM | 95.7 | 92.1 | 93.9
  LEX | 95.2 | 85.8 | 91.0
  N-GM + LEX | 96.5 | 91.9 | 94.8`,
);

export const BRACKETING = parseThesisTable(
  "table 5.5",
  "Trained on its own extraction from the Wall Street Journal, with counts from a trillion tokens.",
  `System | Lauer | WSJ | Medline
  Always left | 66.8 | 70.5 | 84.1
  Dependency | 82.8 | 74.7 | 84.4
  N-GM | 81.6 | 89.5 | 86.2
  LEX | 70.9 | 81.1 | 79.0
  N-GM + LEX | 81.6 | 91.6 | 87.4`,
);
BRACKETING.sameTests = ["Lauer"];

export const VERB_TAGS = parseThesisTable(
  "table 5.6",
  "Trained on the Wall Street Journal, with counts from a trillion tokens.",
  `System | WSJ | Brown | Medline
  Baseline | 89.2 | 85.2 | 79.6
  ContextSum | 92.5 | 91.1 | 90.4
  N-GM | 96.1 | 93.4 | 93.8
  LEX | 95.8 | 93.4 | 93.0
  N-GM + LEX | 96.4 | 93.5 | 94.0`,
);

export const PSEUDO_DISAMBIGUATION = parseThesisTable(
  "table 6.1",
  "Verbs and objects from parsed news text.",
  `System | P | R | F | Weighted F | Pairwise | Coverage
  Dagan et al. | 0.36 | 0.90 | 0.51 | 0.78 | 0.58 | 0.98
  Erk | 0.49 | 0.66 | 0.56 | 0.76 | 0.72 | 0.83
  Keller and Lapata | 0.72 | 0.34 | 0.46 | 0.62 | 0.80 | 0.57
  DSP, co-occurrence alone | 0.53 | 0.72 | 0.61 | 0.82 | 0.77 | 1.00
  DSP | 0.60 | 0.71 | 0.65 | 0.83 | 0.81 | 1.00`,
);

export const HOLMES = parseThesisTable(
  "table 6.2",
  "Trained on parsed news text. It reports none of the other sets.",
  `Set | DSP
  Holmes, right of 16 | 16`,
);
HOLMES.sameTests = ["DSP"];

export const UNSEEN_PAIRS = parseThesisTable(
  "table 6.3",
  "The pairs of another news corpus, here in percent.",
  `Criterion | All pairs
  MI above 0 | 44
  Seen | 57
  DSP above 0 | 73`,
);

export const PRONOUNS = parseThesisTable(
  "table 6.4",
  "The pronouns of MUC.",
  `Text | Most recent | MI | DSP
  MUC | 17.9 | 28.2 | 38.5`,
);

export const COGNATE_FEATURES = parseThesisTable(
  "table 7.2",
  "A larger part of Europarl, aligned by GIZA++.",
  `System | Precision
  Klementiev and Roth | 58.6
  The same, normalised, with markers | 62.9
  Phrases of two | 61.0
  Phrases of three | 65.1
  With mismatches | 65.6
  With mismatches and NED | 65.8`,
);

export const COGNATES = parseThesisTable(
  "table 7.3",
  "Europarl aligned by GIZA++, and Freelang's dictionaries.",
  `System | fr bitext | es bitext | de bitext | fr | es | de | el | ja | ru
  PREFIX | 34.7 | 27.3 | 36.3 | 45.5 | 34.7 | 25.5 | 28.5 | 16.1 | 29.8
  DICE | 33.7 | 28.2 | 33.5 | 44.3 | 33.7 | 21.3 | 30.6 | 20.1 | 33.6
  LCSR | 34.0 | 28.7 | 28.5 | 48.3 | 36.5 | 18.4 | 30.2 | 24.2 | 36.6
  NED | 36.5 | 31.9 | 32.3 | 50.1 | 40.3 | 23.3 | 33.9 | 28.2 | 41.4
  Their mean | 38.7 | 31.8 | 39.3 | 51.6 | 40.1 | 28.6 | 33.7 | 22.9 | 37.9
  LCSF | 29.8 | 28.9 | 29.1 | 39.9 | 36.6 | 25.0 | 30.5 | 33.4 | 45.5
  Ristad and Yianilos | 37.7 | 32.5 | 34.6 | 56.1 | 46.9 | 36.9 | 38.0 | 52.7 | 51.8
  Tiedemann | 38.8 | 33.0 | 34.7 | 55.3 | 49.0 | 24.9 | 37.6 | 33.9 | 45.8
  Klementiev and Roth | 61.1 | 55.5 | 53.2 | 73.4 | 62.3 | 48.3 | 51.4 | 62.0 | 64.4
  Alignment-based | 66.5 | 63.2 | 64.1 | 77.7 | 72.1 | 65.6 | 65.7 | 82.0 | 76.9`,
);
