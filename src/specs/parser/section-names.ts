import { normaliseText } from '../../common/text-helpers';
import { SPEC_HEADINGS } from '../spec-headings';

export type SectionKey = keyof typeof SPEC_HEADINGS;

export const SECTION_KEYS = Object.keys(SPEC_HEADINGS) as SectionKey[];

const NAMES: Record<SectionKey, RegExp> = {
  metadata: /^meta ?data$/,
  clarity: /^clarity( breakdown| scores?)?$/,
  goal: /^((main|primary|project) )?(goal|objective|aim)s?( statement)?$/,
  constraints:
    /^((technical|hard|key) )?constraints?$|^restrictions$|^non ?functional requirements$/,
  nonGoals: /^non ?goals?$|^(out of|not in) scope$|^exclusions$/,
  criteria:
    /^(acceptance|success) criteri(a|on)$|^acceptance( tests)?$|^criteria$|^definition of done$|^done when$/,
  decisions: /^((key|design) )?decisions( made)?$|^decision log$/,
  openQuestions: /^(open|unresolved|outstanding) (questions?|issues)$/,
  clarifications: /^clarifications?$/,
  assumptions: /^assumptions( exposed( and resolved)?)?$/,
  context: /^(technical|codebase) (context|notes)$|^tech stack$|^topology$/,
  ontology: /^(ontology|(key )?entities|ontology key entities)$/,
  convergence: /^ontology convergence$/,
  transcript: /^((full )?interview )?transcript$|^interview log$/,
};

/** Names that stand for a section only in a document that has no better one. */
const LOOSE_NAMES: Partial<Record<SectionKey, RegExp>> = {
  goal: /^(purpose|summary|overview)$/,
  criteria: /^(functional )?requirements$/,
  context: /^(context|background)$/,
};

/** Without numbering, emoji, punctuation or a remark in brackets. */
function normaliseHeading(title: string): string {
  return normaliseText(title)
    .replace(/\([^()]*\)/g, ' ')
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
}

/** "Non-Goals / Out of Scope" goes by its first name. */
export function matchSectionName(title: string): SectionKey | undefined {
  const names = [title, title.split(/\/| [-–—] /)[0] ?? ''].map(normaliseHeading);
  return SECTION_KEYS.find((key) => names.some((name) => NAMES[key].test(name)));
}

export function matchLooseSectionName(title: string): SectionKey | undefined {
  return SECTION_KEYS.find((key) => LOOSE_NAMES[key]?.test(normaliseHeading(title)));
}
