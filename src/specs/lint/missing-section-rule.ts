import { nodeSpan } from '../parser/markdown-blocks';
import { documentToSpec } from '../parser/parse-markdown-spec';
import type { SpecDocument } from '../parser/spec-document';
import { isPlaceholder } from '../parser/spec-entry';
import type { PartRole } from '../spec-layouts';
import type { RuleViolation } from './lint-finding';
import type { SpecStatement } from './spec-statements';

const WANTED = {
  goal: {
    rule: 'missing-goal',
    message: 'The spec has no goal. Say in a sentence what is to be built.',
    question: 'In a sentence, what is to be built, and for whom?',
  },
  criteria: {
    rule: 'missing-criteria',
    message: 'The spec has no acceptance criteria, so nothing says when the work is done.',
    question:
      'How will you know that it is done? Give one check a line: what you do, and what you see.',
  },
} as const;

/** Headings are known in English only, so in another language their absence says nothing. */
function mayBeEnglish(text: string): boolean {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const latin = text.match(/[a-z]/gi)?.length ?? 0;
  const common = text.match(/\b(?:the|and|of|to|is|with|for|must)\b/gi)?.length ?? 0;
  return latin >= letters * 0.9 && common >= Math.floor(letters / 200);
}

export function checkMissingSections(
  document: SpecDocument,
  statements: readonly SpecStatement[],
): RuleViolation[] {
  const { text, parts } = document;
  const isStated = (key: PartRole): boolean =>
    statements.some(
      (each) => each.part.role === key && !isPlaceholder(each.text) && !each.text.includes('~~'),
    );
  const unseen = (['goal', 'criteria'] as const).filter((key) => !isStated(key));
  if (unseen.length === 0 || !mayBeEnglish(text)) return [];
  const spec = documentToSpec(document);
  return unseen
    .filter((key) => spec[key].length === 0)
    .map((key) => {
      const heading = (parts.find(({ role }) => role === key) ?? parts[1])?.heading;
      return { ...WANTED[key], at: heading ? nodeSpan(heading) : { start: 0, end: 0 } };
    });
}
