import { EMPTY_SECTION_TEXT } from '../spec-headings';
import { parseSpecLeniently } from '../parser/parse-spec';
import type { RuleViolation } from './lint-finding';
import { nodeSpan, type SpecPart } from './spec-parts';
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

function meets(key: keyof typeof WANTED, { part, text }: SpecStatement): boolean {
  if (text === EMPTY_SECTION_TEXT) return false;
  if (part.role === key) return true;
  return key === 'goal'
    ? part.role === 'story' || /^(?:input|user story): ./i.test(text)
    : /\b(?:SHALL|MUST)\b|^Given .* Then /.test(text);
}

export function checkMissingSections(
  text: string,
  parts: readonly SpecPart[],
  statements: readonly SpecStatement[],
): RuleViolation[] {
  const unseen = (['goal', 'criteria'] as const).filter(
    (key) => !statements.some((statement) => meets(key, statement)),
  );
  if (unseen.length === 0 || !mayBeEnglish(text)) return [];
  // The reader knows more ways to write the two, at the cost of parsing again.
  const { spec } = parseSpecLeniently(text);
  return unseen
    .filter((key) => spec[key].length === 0)
    .map((key) => {
      const heading = (parts.find(({ role }) => role === key) ?? parts[1])?.heading;
      return { ...WANTED[key], at: heading ? nodeSpan(heading) : { start: 0, end: 0 } };
    });
}
