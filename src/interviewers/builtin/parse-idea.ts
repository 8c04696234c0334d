import { fromMarkdown } from 'mdast-util-from-markdown';
import { truncate, oneLine } from '../../common/text-helpers';
import type { ChoiceSection } from './catalogue/catalogue-schema';
import { PATTERNS } from './catalogue/load-phrases';
import { capitalised, splitIntoSentences } from './text-matching';

type Block = ReturnType<typeof fromMarkdown>['children'][number];

/** An idea's own words, sorted into the parts of a spec. */
export interface ParsedIdea extends Record<ChoiceSection, string[]> {
  title: string;
  goal: string;
  /** All but its non-goals: the text in which to look for what is wanted. */
  wanted: string;
  /** It brings its own acceptance criteria. */
  isDocument: boolean;
}

interface Passage {
  text: string;
  heading: string;
  listed: boolean;
}

const HEADINGS: [ChoiceSection, RegExp][] = [
  ['nonGoals', PATTERNS.nonGoalsHeading],
  ['constraints', PATTERNS.constraintsHeading],
  ['criteria', PATTERNS.criteriaHeading],
];
const CHECKBOX = /^\[[ xX]\]\s*/;

const CRITERIA_OF_A_DOCUMENT = 2;
const TITLE_WORDS = 9;

/** Markdown gives the structure; the words are cut from the source, so that they stay exact. */
function passagesOf(idea: string): Passage[] {
  const passages: Passage[] = [];
  let heading = '';
  const visit = (block: Block, listed: boolean): void => {
    const source = idea.slice(block.position?.start.offset, block.position?.end.offset);
    if (block.type === 'heading') heading = source;
    else if (block.type === 'list' || block.type === 'listItem' || block.type === 'blockquote') {
      for (const child of block.children) visit(child, block.type !== 'blockquote');
    } else if (block.type === 'paragraph') {
      for (const part of source.split(/^([*_]*[\p{L} -]{2,30}[*_]*:[*_]*)[ \t]*$/mu)) {
        if (/^[^\n]{2,36}:[*_]*$/.test(part)) heading = part;
        else if (part.trim() !== '') passages.push({ text: oneLine(part), heading, listed });
      }
    }
  };
  for (const block of fromMarkdown(idea).children) visit(block, false);
  return passages;
}

function sectionOf({ text, heading, listed }: Passage): ChoiceSection | null {
  const isTitle = /^# /.test(heading) && !listed;
  const named = isTitle ? undefined : HEADINGS.find(([, pattern]) => pattern.test(heading));
  if (named) return named[0];
  if (CHECKBOX.test(text) || /^given\b.*\bthen\b/i.test(text)) return 'criteria';
  return listed && /\b(must|shall)\b/i.test(text) ? 'criteria' : null;
}

function titleOf(idea: string, goal: string): string {
  const heading = /^\s*# +(.+)/.exec(idea)?.[1];
  const [head = ''] = goal
    .replace(PATTERNS.titleLeadIn, '')
    .split(/[,;:] | (?:so that|where|because|which) /);
  const words = (heading ?? head)
    .slice(0, 400)
    .replace(/[.!?]+$/, '')
    .split(' ');
  // A long title ends where a phrase does, not in the middle of one.
  const phrase = words.findLastIndex(
    (word, place) =>
      place > 2 && place <= TITLE_WORDS && /^(by|from|into|to|with|for|and|that|in|on)$/.test(word),
  );
  const kept = words
    .slice(0, words.length > TITLE_WORDS && phrase > 0 ? phrase : TITLE_WORDS)
    .join(' ');
  const whole = kept.replace(
    /( (a|an|the|and|or|to|of|for|with|in|on|by|that|their|from|into))+$/i,
    '',
  );
  return truncate(capitalised(whole || goal), 60);
}

export function parseIdea(idea: string): ParsedIdea {
  const parts: Record<ChoiceSection, string[]> = { constraints: [], nonGoals: [], criteria: [] };
  const prose: string[] = [];
  for (const passage of passagesOf(idea)) {
    const section = sectionOf(passage);
    if (section) parts[section].push(passage.text.replace(CHECKBOX, ''));
    else prose.push(...splitIntoSentences(passage.text));
  }
  const [opening = splitIntoSentences(idea)[0] ?? '', ...rest] = prose;
  const goal = opening.replace(/^#+ /, '');
  const wanted = [idea.split('\n', 1)[0], ...prose, ...parts.criteria, ...parts.constraints];
  parts.constraints.push(...rest);
  return {
    ...parts,
    title: titleOf(idea, goal),
    goal,
    wanted: [...new Set(wanted)].join('\n'),
    isDocument: parts.criteria.length >= CRITERIA_OF_A_DOCUMENT,
  };
}
