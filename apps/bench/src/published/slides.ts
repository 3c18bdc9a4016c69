// The results published in Yatbaz's (2014) slides, and in the papers that they summarize.

import { parsePublishedTable } from "./table.ts";

export const ENGLISH_CLASSES = parsePublishedTable(
  "Yatbaz (2014), and Yatbaz, Sert and Yuret (2012, 2014)",
  "1.2 million tokens of the Wall Street Journal in 45 classes, with a language model of 126 million tokens or more.",
  `System | Many-to-one | V-measure
  S-CODE on bigrams | 73.1 | 65.6
  Substitute vectors, by instance | about 60 |
  Substitute vectors, one tag a word | about 71 |
  S-CODE on substitutes | 76.8 | 68.2
  With features | 80.2 | 72.1
  With features, by instance | 79.5 | 69.1`,
);

export const OTHER_LANGUAGES = parsePublishedTable(
  "Yatbaz, Sert and Yuret (2014), by instance",
  "CoNLL-X and MULTEXT-East with their own tags, and language models of 17 million to 3 billion tokens.",
  `Language | Tags | Many-to-one | V-measure
  bg | 54 | 75.1 | 58.3
  cs | 12 | 70.1 | 48.6
  da | 25 | 76.1 | 58.4
  de | 54 | 74.9 | 61.8
  es | 47 | 75.3 | 60.2
  hu | 13 | 64.7 | 45.9
  pt | 22 | 78.2 | 60.7
  ro | 15 | 66.0 | 52.8
  sl | 29 | 63.8 | 46.9
  sr | 13 | 59.4 | 40.2
  sv | 41 | 68.1 | 54.6
  tr | 30 | 63.7 | 40.1`,
);

export const DICTIONARY_REDUCTION = parsePublishedTable(
  "Yatbaz and Yuret (2010)",
  "24,000 words of the Wall Street Journal.",
  `System | News
  HMM with reduction | 92.25`,
);

export const TURKISH = parsePublishedTable(
  "Yatbaz (2014)",
  "The slides do not name their test set, in which 45% of the tokens are ambiguous.",
  `System | Ambiguous tokens
  Random | 39.4
  Voting | 64.5`,
);

export const SENSES = parsePublishedTable(
  "Yatbaz (2014)",
  "The original editions of the same texts, with older WordNets and a web-scale language model.",
  `Method | senseval2 | senseval3 | semeval2007 | All
  First sense | 71.9 | 71.0 | 64.2 | 70.9
  Noisy channel | 77.7 | 70.1 | 64.8 | 73.5
  Best supervised system | 78.0 | 72.0 | 68.6 | 74.4`,
);
