/**
 * An English cue word, its forms in languages that space their words, then those in Japanese,
 * Chinese and Korean. In a list, a longer phrase comes before any word that it holds.
 */
export type Gloss = [english: string, spaced: string, unspaced?: string];
