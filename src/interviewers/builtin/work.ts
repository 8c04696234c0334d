import type { Interview } from '../../interview/interview';
import type { Kind, Topic } from './catalogue/concern';
import { general } from './catalogue/kinds/general';
import { glossed } from './catalogue/glossary';
import { webUi } from './catalogue/kinds/screens';
import { CAPABILITIES, PRODUCTS, REPAIRS } from './catalogue/topics';
import { subjectOf, type Subject } from './entities';
import { readIdea, type Idea } from './idea';
import { firstMention, mentions, wordsIn } from './statements';

/** What sort of work an idea asks for. */
export interface Work {
  idea: Idea;
  kind: Kind;
  /** In the order that the idea names them. */
  capabilities: Topic[];
  /** A product of its own, rather than a change to one. */
  isNew: boolean;
  isBig: boolean;
  subject: Subject;
}

const CHANGE =
  /^\W*(please |(i|we) (want|need) to )?(add|allow|let|support|enable|change|improve|extend|show|make (the|our|my|it))\b|\b(to|in|on|for) (the|our) (existing |current )?(app|api|cli|site|website|service|dashboard)\b|추가/i;
const PRODUCT =
  /^\W*(please )?((i|we) (want|need) )?(to )?((build|create|write|make|implement|develop|design) )?an? (\S+ ){0,3}(cli|script|library|bot|website|app|application|tool)\b/i;

/** People work in such a site, rather than read it. */
const INTERACTIVE =
  /\b(manag(e|es|ing|ement)|users (can|should|to)|log[- ]?in|sign[- ]?(in|up)|dashboard|upload\w*|track\w*)\b/i;

/** In "add export to the invoices page", the invoices page exists already. */
const PLACE =
  /\b(to|on|in|for|from|of) (the|our|my) (?!(?:way|user)\b)[\w-]+( (page|screen|form|endpoint|list|table|view|flow))?|(?<=\badd .{1,60} )to [\w-]+\.?$/gim;

function inOrderOfMention<T extends Topic>(topics: readonly T[], text: string): T[] {
  return topics
    .map((topic) => ({ topic, at: firstMention(text, topic.cue) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ topic }) => topic);
}

export function isDestructive(topic: Topic): boolean {
  return topic.concerns.some((concern) => concern.always);
}

export function capabilitiesIn(text: string, kind: Kind): Topic[] {
  const named = inOrderOfMention(CAPABILITIES, glossed(text));
  if (!kind.repairs) return named;
  return kind.id === 'refactor' ? named.filter(isDestructive) : [];
}

function kindOf(idea: Idea, interview: Interview, isNew: boolean): Kind {
  const repair = PRODUCT.test(idea.goal)
    ? undefined
    : REPAIRS.find(({ cue }) => cue.test(glossed(idea.goal.slice(0, 500))));
  const [first, second] = inOrderOfMention(PRODUCTS, glossed(idea.wanted));
  if (!repair && first?.id === 'site' && mentions(idea.wanted, INTERACTIVE)) return webUi;
  // "A script that loads CSVs nightly" is a data job, whatever starts it.
  const isJob = first?.id === 'cli' && second?.id === 'data' && /\bscript\b/i.test(idea.goal);
  const named = repair ?? (isJob ? second : first);
  if (named || isNew) return named ?? general;
  const used = (interview.context?.facts ?? []).filter((fact) => fact.topic === 'framework');
  const suggested = PRODUCTS.filter((kind) =>
    used.some((fact) => kind.frameworks?.test(fact.value)),
  );
  return suggested.find((kind) => kind.screens) ?? suggested[0] ?? general;
}

export function recognise(interview: Interview): Work {
  const idea = readIdea(interview.idea);
  const standsAlone = interview.context?.type !== 'brownfield' && !CHANGE.test(idea.goal);
  const isProduct = standsAlone || PRODUCT.test(idea.goal);
  const kind = kindOf(idea, interview, isProduct);
  const isNew = isProduct && !kind.repairs;
  const capabilities = capabilitiesIn(isNew ? idea.wanted : idea.wanted.replace(PLACE, ''), kind);
  const isBig =
    capabilities.length >= 3 ||
    wordsIn(idea.wanted).length > 45 ||
    (isNew && kind.screens === true);
  return { idea, kind, capabilities, isNew, isBig, subject: subjectOf(idea.wanted) };
}
