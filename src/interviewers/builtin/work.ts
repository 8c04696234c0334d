import type { Interview } from '../../interview/interview';
import type { Kind, Topic } from './catalogue/concern';
import type { Field } from './catalogue/fields/field';
import { glossed } from './catalogue/glossary';
import { capabilitiesFor } from './catalogue/topics';
import { subjectOf, type Subject } from './entities';
import { readIdea, type Idea } from './idea';
import { fieldIn, inOrderOfMention, kindOfChange, kindOfProduct, PLUMBING, repairIn } from './kind';
import { mentions, statementsOf, wordsIn } from './statements';

/** What sort of work an idea asks for. */
export interface Work {
  idea: Idea;
  kind: Kind;
  field: Field | undefined;
  /** In the order that the idea names them. */
  capabilities: Topic[];
  /** A product of its own, rather than a change to one. */
  isNew: boolean;
  isPlumbing: boolean;
  isBig: boolean;
  subject: Subject;
}

const CHANGE =
  /^\W*(please |(i|we) (want|need) to )?(add|allow|let|support|enable|change|improve|extend|show|make (the|our|my|it))\b|\b(to|in|on|for) (the|our) (existing |current )?(app|api|cli|site|website|service|dashboard)\b|추가/i;
const PRODUCT =
  /^\W*(please )?((i|we) (want|need) )?(to )?((build|create|write|make|implement|develop|design) )?an? (\S+ ){0,3}(cli|script|library|bot|website|app|application|tool)\b/i;

/** In "add export to the invoices page", the invoices page exists already. */
const PLACE =
  /\b(to|on|in|for|from|of|make) (the|our|my) (?!(?:way|user)\b)[\w-]+( (page|screen|form|endpoint|list|table|view|flow))?|(?<=\badd .{1,60} )to [\w-]+\.?$/gim;

/** Who the writer is and how things are done today, up to where the request begins. */
const BACKGROUND =
  /(^(i|we)(['’]m| am|['’]re| are) an? |^(i|we) (run|own) |(?<=^|[.,;] )(right now|currently|until now)\b).*?(?=\b(want|need|like|love|can you|could you|building|making|writing|creating|working on|looking for)\b|$)/gim;

/** The kinds whose questions a field can word. */
const WITH_A_FIELD = ['web', 'app', 'site'];

function inEnglish(text: string): string {
  return glossed(statementsOf(text).join('\n'));
}

export function isDestructive(topic: Topic): boolean {
  return topic.concerns.some((concern) => concern.always);
}

export function capabilitiesIn(text: string, kind: Kind): Topic[] {
  return inOrderOfMention(capabilitiesFor(kind), inEnglish(text));
}

export function recognise({ idea: typed, context }: Interview): Work {
  const idea = readIdea(typed);
  const text = inEnglish(idea.wanted);
  const repair = PRODUCT.test(idea.goal)
    ? undefined
    : repairIn(inEnglish(idea.goal), text, context);
  const standsAlone = context?.type !== 'brownfield' && !CHANGE.test(idea.goal);
  const isNew = !repair && (standsAlone || PRODUCT.test(idea.goal));
  const named = isNew ? fieldIn(text) : undefined;
  const kind = repair ?? (isNew ? kindOfProduct(text, named) : kindOfChange(text, context));
  const field = WITH_A_FIELD.includes(kind.id) ? named : undefined;
  const request = repair ? idea.wanted : idea.wanted.replace(BACKGROUND, '');
  const own = isNew || repair ? request : request.replace(PLACE, '');
  const capabilities = capabilitiesIn(own, kind);
  const isBig =
    (!repair && capabilities.length >= 3) ||
    wordsIn(idea.wanted).length > 45 ||
    (isNew && (kind.screens === true || kind.id === 'api'));
  const isPlumbing = !isNew && mentions(text, PLUMBING);
  const subject = subjectOf(inEnglish(request), field);
  return { idea, kind, field, capabilities, isNew, isPlumbing, isBig, subject };
}
