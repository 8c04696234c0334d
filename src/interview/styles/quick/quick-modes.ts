import * as z from 'zod';

export const factCategorySchema = z.enum(['clarify', 'scope', 'boundary', 'success']);
export type FactCategory = z.infer<typeof factCategorySchema>;

const name = z.string().trim().min(1).max(80);

export const quickFactSchema = z.object({
  /** Modes that use the same id share the fact. */
  id: name,
  description: z.string().trim().min(1).max(500),
  sort: factCategorySchema.default('clarify'),
  /** What to ask when no model words the question. */
  question: z.string().max(500).optional(),
  /** Ready answers. The first is recommended. */
  options: z.array(name).max(6).optional(),
});
export type QuickFact = z.infer<typeof quickFactSchema>;

export const quickModeSchema = z.object({
  id: name,
  description: z.string().max(500).default(''),
  /** For something that does not exist yet: its first principle is asked, once. */
  isNew: z.boolean().default(false),
  facts: z.array(quickFactSchema).min(1).max(12),
});
export type QuickMode = z.infer<typeof quickModeSchema>;

export const quickModesSchema = z
  .array(quickModeSchema)
  .min(1)
  .max(12)
  .refine((modes) => new Set(modes.map(({ id }) => id)).size === modes.length, 'ids must differ');

/** Asked once each, in addition to a mode's facts. They never count as missing. */
export const SIDE_QUESTIONS = {
  frame: {
    id: 'frame',
    description: 'The problem behind it',
    sort: 'clarify',
    question: 'That names a fix. What is the problem that it should solve?',
  },
  firstPrinciple: {
    id: 'first-principle',
    description: 'First principle',
    sort: 'clarify',
    question: 'What is the one claim that the rest of this follows from? You may pass.',
  },
} as const satisfies Record<string, QuickFact>;

const boundary: QuickFact = {
  id: 'boundary',
  description: 'What must keep working',
  sort: 'boundary',
  question: 'What must keep working exactly as it does today?',
  options: ['Every existing behaviour and signature', 'The public interface; internals may change'],
};

const success: QuickFact = {
  id: 'success',
  description: 'How to tell that it works',
  sort: 'success',
  question: 'Give one input or action, and the exact result that shows this is done.',
};

const FEATURE_FACTS: QuickFact[] = [
  {
    id: 'outcome',
    description: 'Outcome',
    sort: 'clarify',
    question: 'What exactly should happen that does not happen today?',
  },
  boundary,
  success,
];

/** The modes of a TODO, and of any quick interview whose caller brings none. */
export const DEFAULT_QUICK_MODES: QuickMode[] = [
  {
    id: 'feature',
    description: 'Existing code should do more',
    isNew: false,
    facts: FEATURE_FACTS,
  },
  {
    id: 'bug',
    description: 'Something does the wrong thing',
    isNew: false,
    facts: [
      {
        id: 'symptom',
        description: 'Symptom',
        sort: 'clarify',
        question: 'With which input does it go wrong, and what do you see?',
      },
      {
        id: 'scope',
        description: 'Smallest fix',
        sort: 'scope',
        question: 'What is the smallest change that would help?',
        options: ['Fix this case only', 'Fix this case and any other with the same cause'],
      },
      success,
    ],
  },
  {
    id: 'refactor',
    description: 'The code should change, and its behaviour should not',
    isNew: false,
    facts: [
      { id: 'target', description: 'Target', sort: 'scope', question: 'Which code should change?' },
      {
        id: 'change',
        description: 'Change',
        sort: 'clarify',
        question: 'What should it look like afterwards?',
      },
      boundary,
    ],
  },
  {
    id: 'new',
    description: 'Something that does not exist yet',
    isNew: true,
    facts: FEATURE_FACTS,
  },
];
