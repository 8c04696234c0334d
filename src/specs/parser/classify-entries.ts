import { memoize } from '../../common/memoize';
import { kindOfPhrase, REQUIREMENT_PHRASE } from '../requirement-phrases';
import { headingName, isCarried, namedRole, type PartRole } from '../spec-layouts';
import { LIST_KEYS, type ListKey } from '../spec-types';
import { createEntry } from './block-entries';
import { createRuleLimiter, hasOwnRule } from './lead-ins';
import { absorb, governingLeads, parseEntries, partEntries } from './parse-entries';
import { LABEL_DEPTH } from './spec-blocks';
import { isPassedOn, partBody, type SpecDocument, type SpecPart } from './spec-document';
import {
  dropMatch,
  dropStart,
  isPlaceholder,
  TAG_PATTERN,
  textAsWording,
  type SpecEntry,
} from './spec-entry';

/** A statement, and the list of the spec that it belongs in. */
export interface ClassifiedEntry {
  key: ListKey | 'goal';
  entry: SpecEntry;
  part: SpecPart;
}

const WHOLE_GAP = /^\[NEEDS CLARIFICATION: ([^]*)\]$/;
/** Our OpenSpec export states each requirement twice. Only its scenario is never cut short. */
const EXPORTED_REQUIREMENT = /^Requirement: (?:AC\d+|Constraint \d+) /;
const EXPORTED_SCENARIO = /^Scenario: (AC\d+|Constraint \d+) holds$/;
const RUN_IN_LABEL = /^([^:]{2,30}): (?:User description: )?/;

export function isListRole(role: PartRole): role is ListKey {
  return LIST_KEYS.some((key) => key === role);
}

/** The wording of a requirement can say which list it is in, whatever heading it stands under. */
function classifyRequirement(entry: SpecEntry, part: SpecPart): ClassifiedEntry {
  const words = dropMatch(entry.head, TAG_PATTERN);
  const question = WHOLE_GAP.exec(words.text)?.[1];
  if (question !== undefined)
    return { key: 'openQuestions', entry: { ...entry, head: textAsWording(question) }, part };
  const kind = part.role === 'criteria' ? kindOfPhrase(words.text) : undefined;
  if (!kind) return { key: 'criteria', entry, part };
  return { key: kind, entry: { ...entry, head: dropMatch(words, REQUIREMENT_PHRASE) }, part };
}

function exportedScenario(document: SpecDocument, part: SpecPart, id: string): ClassifiedEntry[] {
  const isCriterion = id.startsWith('AC');
  return parseEntries(document.text, part.blocks).map((entry) => {
    const { text, markdown } = entry.head;
    const head = isCriterion
      ? { text: `${id} ${text}`, markdown: `${id} ${markdown}` }
      : entry.head;
    return { key: isCriterion ? 'criteria' : 'constraints', entry: { ...entry, head }, part };
  });
}

/** After a label such as "Out of scope:" has had its list, "It must:" is the section's own again. */
function keyAroundLabel({ role, naming, depth, parent }: SpecPart): ListKey | undefined {
  const isLabel = role === 'nonGoals' && naming === 'named' && depth === LABEL_DEPTH;
  const outer = parent?.role;
  return isLabel && (outer === 'criteria' || outer === 'constraints') ? outer : undefined;
}

function listEntries(document: SpecDocument, part: SpecPart, key: ListKey): ClassifiedEntry[] {
  const exported = EXPORTED_SCENARIO.exec(part.title)?.[1];
  if (exported !== undefined) return exportedScenario(document, part, exported);
  if (EXPORTED_REQUIREMENT.test(part.title) && kindOfPhrase(partBody(document, part))) return [];
  const outer = keyAroundLabel(part) ?? key;
  const headings = outer === key ? 0 : governingLeads(document, part).length;
  return partEntries(document, part).map((entry, index) => {
    const own = outer !== key && index > 0 && hasOwnRule(entry, headings) ? outer : key;
    return own === 'criteria' ? classifyRequirement(entry, part) : { key: own, entry, part };
  });
}

/** Spec Kit quotes the user's request, which may run over several paragraphs. */
function joinQuotation(entries: SpecEntry[]): SpecEntry[] {
  const first = entries.findIndex(({ head }) => /^Input: User description: "/.test(head.text));
  const last = entries.findIndex(({ head }, index) => index >= first && head.text.endsWith('"'));
  const opening = entries[first];
  if (opening && last > first)
    for (const entry of entries.splice(first + 1, last - first)) absorb(opening, entry);
  return entries;
}

/** Lines such as "**Out of scope**: late fees" in a section that is otherwise only carried. */
function runInEntries(document: SpecDocument, part: SpecPart): ClassifiedEntry[] {
  if (part.role === 'boilerplate' || part.role === 'setAside' || isPassedOn(part)) return [];
  const isAtTop = part.naming === 'title' || part.start === 0;
  const heading =
    part.heading && !part.parent && part.naming !== 'title'
      ? [createEntry('heading', part.heading, textAsWording(part.title))]
      : [];
  return [...heading, ...joinQuotation(parseEntries(document.text, part.blocks))].flatMap(
    (entry): ClassifiedEntry[] => {
      const labelled = entry.leads[0] ?? entry.head;
      const label = RUN_IN_LABEL.exec(`${labelled.text} `)?.[1] ?? '';
      const isGoalName = document.layout.goalNames.some((name) => name.test(headingName(label)));
      const role = isGoalName ? 'goal' : namedRole(label);
      const head =
        entry.leads.length > 0
          ? entry.head
          : dropStart(entry.head, RUN_IN_LABEL.exec(`${entry.head.text} `)?.[0].length ?? 0);
      const found = { entry: { ...entry, leads: entry.leads.slice(1), head }, part };
      if (role === 'goal')
        return isAtTop || entry.form === 'heading' ? [{ key: role, ...found }] : [];
      return role === 'nonGoals' || role === 'criteria' || role === 'constraints'
        ? [{ key: role, ...found }]
        : [];
    },
  );
}

/** Every statement that code reads, in the order of the text. Struck-out ones are among them. */
export const classifyEntries = memoize((document: SpecDocument): ClassifiedEntry[] => {
  const limitRules = createRuleLimiter();
  return document.parts
    .flatMap((part) => {
      if (isListRole(part.role)) return listEntries(document, part, part.role);
      return isCarried(part.role) ? runInEntries(document, part) : [];
    })
    .map((each) => ({ ...each, entry: limitRules(each.entry) }))
    .filter(({ entry }) => !isPlaceholder(entry.head.text) || entry.details.length > 0);
});
