import type { Wording } from './node-text';
import { composeWording, hasOwnMark, isPlaceholder, type Lead, type SpecEntry } from './spec-entry';
import { isStruckText, withoutStrikeMarks } from './struck-text';

// How far a lead-in, a label or a heading reaches.

const POINTS_ON =
  /(?::|\b(?:must|shall|should|never|not))$|\b(?:the following|as follows|(?:any|none|all) of these)\b|\b(?:below|these)\W*$/i;
const RULE_WORDS =
  /\b(?:must|shall|should|never|cannot|do(?:es)? not|don['’]t)\b|^(?:none of|avoid)\b|\b(?:(?:may|can|will)(?: not| also| only)?|do|always|allowed|required|forbidden|prohibited)\W*$/i;
/** In "Users who cannot pay", the verb only says who is meant. */
const SUBORDINATE_CLAUSE = /\b(?:when|if|while|unless|who|that|which|where)\b[^,]*/gi;

/** Words that are unfinished without what comes after them. */
export function pointsOn(text: string): boolean {
  return POINTS_ON.test(withoutStrikeMarks(text).trimEnd());
}

function statesRule(text: string): boolean {
  return RULE_WORDS.test(text.replace(SUBORDINATE_CLAUSE, ''));
}

export function toLead({ text, markdown }: Wording): Lead {
  return { text, markdown, isRule: statesRule(text) };
}

/** "The tool must never:" governs the list below it. A finished sentence does so only if it points there. */
export function isLeadIn({ form, head }: SpecEntry): boolean {
  if (form !== 'paragraph' || hasOwnMark(head.text) || isPlaceholder(head.text)) return false;
  if (isStruckText(head.markdown)) return pointsOn(head.text);
  return !/[.!?。]$/.test(head.text) || /\b(?:following|these|below)\b/i.test(head.text);
}

export function entryAsLead({ leads, head, details }: SpecEntry): Lead {
  return toLead(composeWording(leads, head, details));
}

export function withLeads(entry: SpecEntry, leads: readonly Lead[]): SpecEntry {
  return leads.length === 0 ? entry : { ...entry, leads: [...leads, ...entry.leads] };
}

function isBareLeadIn(entry: SpecEntry): boolean {
  return entry.details.length === 0 && isLeadIn(entry) && pointsOn(entry.head.text);
}

/**
 * A lead-in with no list directly under it governs what follows: lines, or groups with lead-ins of
 * their own. Those that nothing follows are `closing`.
 */
export function spreadLeadIns(all: readonly SpecEntry[]): {
  entries: SpecEntry[];
  closing: SpecEntry[];
} {
  const entries: SpecEntry[] = [];
  let waiting: SpecEntry[] = [];
  let leads: Lead[] = [];
  for (const entry of all) {
    if (isBareLeadIn(entry)) {
      waiting.push(entry);
      continue;
    }
    const isProseAgain = entry.form === 'paragraph' && entries.at(-1)?.form !== 'paragraph';
    if (waiting.length > 0) leads = [joinLeads(waiting)];
    else if (isProseAgain) leads = [];
    waiting = [];
    entries.push(withLeads(entry, leads));
  }
  return { entries, closing: waiting };
}

/** Lead-ins that stand one under another, as one. */
export function joinLeads(entries: readonly SpecEntry[]): Lead {
  return toLead(composeWording(entries.map(entryAsLead), { text: '', markdown: '' }, []));
}

/** True where a statement has a lead-in such as "It must:", or is a sentence with such a verb. */
export function hasOwnRule({ form, head, leads }: SpecEntry, outerLeads: number): boolean {
  const isSentence = form === 'paragraph' && /^\p{Lu}/u.test(head.text) && statesRule(head.text);
  return isSentence || leads.slice(outerLeads).some(({ isRule }) => isRule);
}

/**
 * Once "Must not" has had its list, it does not reach into a later "It must:". A subject, such as
 * "Admins", does. Give the function that this returns each statement in turn.
 */
export function createRuleLimiter(): (entry: SpecEntry) => SpecEntry {
  let served: string[] = [];
  return (entry) => {
    served = served.filter((text) => entry.leads.some((lead) => lead.text === text));
    const leads = entry.leads.filter(
      ({ text, isRule }, index) =>
        !(isRule && served.includes(text) && hasOwnRule(entry, index + 1)),
    );
    const innermost = leads.findLast(({ isRule }) => isRule);
    if (innermost && !served.includes(innermost.text)) served.push(innermost.text);
    return leads.length === entry.leads.length ? entry : { ...entry, leads };
  };
}
