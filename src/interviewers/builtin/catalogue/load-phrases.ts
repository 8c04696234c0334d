import * as z from 'zod';
import kindHints from '../data/kind-hints.json';
import patterns from '../data/patterns.json';
import quickCues from '../data/quick-cues.json';
import translations from '../data/translations.json';
import wordLists from '../data/word-lists.json';
import { parseTable, regExpSchema } from './catalogue-schema';

const text = z.string().min(1);

const notedPatternSchema = z.strictObject({ note: text, pattern: regExpSchema });
export const PATTERNS = parseTable(
  patterns,
  notedPatternSchema.transform(({ pattern }) => pattern),
);

export const WORD_LISTS = parseTable(wordLists, z.array(text));

/** For an idea that does not name its form. The first that matches decides. */
export const KIND_HINTS = z
  .array(z.strictObject({ kind: text, cue: regExpSchema }))
  .parse(kindHints);

/** It applies to a fact by id or by sort. Without a cue, it applies to any vague answer. */
const confusionSchema = z.strictObject({
  factId: text.optional(),
  sort: text.optional(),
  cue: regExpSchema.optional(),
  note: text,
});

const quickCuesSchema = z.strictObject({
  /** The first that matches gives the mode. */
  modes: z.array(z.strictObject({ mode: text, cue: regExpSchema })),
  /** A sentence of the idea that matches states the fact. They err toward asking. */
  facts: z.record(text, regExpSchema),
  confusions: z.array(confusionSchema),
});
export const QUICK_CUES = quickCuesSchema.parse(quickCues);

/** A cue word's forms in languages that space their words, and in Japanese, Chinese and Korean. */
const translationSchema = z
  .strictObject({ english: text, spaced: text, unspaced: text.optional() })
  .transform(({ english, spaced, unspaced }) => {
    const wholeWord = `(?<!\\p{L})(?:${spaced})(?!\\p{L})`;
    return {
      english,
      pattern: new RegExp(unspaced ? `${wholeWord}|${unspaced}` : wholeWord, 'giu'),
    };
  });
export const TRANSLATIONS = z.array(translationSchema).parse(translations);
