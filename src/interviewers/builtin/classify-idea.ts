import type { Interview } from '../../interview/interview-state';
import type { Capability, CatalogueTopic, WorkKind } from './catalogue/catalogue-schema';
import { CAPABILITIES } from './catalogue/load-catalogue';
import { PATTERNS, TRANSLATIONS } from './catalogue/load-phrases';
import {
  detectChangeKind,
  detectProductKind,
  detectRepairKind,
  inOrderOfMention,
} from './detect-kind';
import { findSubjectNoun, type SubjectNoun } from './extract-entities';
import { parseIdea, type ParsedIdea } from './parse-idea';
import { clippedSentences, lowerCaseWords, mentions } from './text-matching';

/** What sort of work an idea asks for. */
export interface WorkProfile {
  idea: ParsedIdea;
  kind: WorkKind;
  /** In the order that the idea names them. */
  capabilities: Capability[];
  /** A product of its own, rather than a change to one. */
  isNew: boolean;
  isPlumbing: boolean;
  isBig: boolean;
  subject: SubjectNoun;
}

/** Puts the cue words of other languages into English. For matching, never for showing. */
function inEnglish(text: string): string {
  let result = clippedSentences(text).join('\n');
  for (const { english, pattern } of TRANSLATIONS) result = result.replace(pattern, ` ${english} `);
  return result.replace(/ {2,}/g, ' ');
}

export function isDestructive(topic: CatalogueTopic): boolean {
  return topic.concerns.some((concern) => concern.always);
}

export function findCapabilities(text: string, kind: WorkKind): Capability[] {
  const fitting = CAPABILITIES.filter(({ group }) => kind.capabilityGroups.includes(group));
  return inOrderOfMention(fitting, inEnglish(text));
}

export function classifyIdea({ idea: typed, context }: Interview): WorkProfile {
  const idea = parseIdea(typed);
  const text = inEnglish(idea.wanted);
  const repair = PATTERNS.newProduct.test(idea.goal)
    ? undefined
    : detectRepairKind(inEnglish(idea.goal), text, context);
  const standsAlone = context?.type !== 'brownfield' && !PATTERNS.changeRequest.test(idea.goal);
  const isNew = !repair && (standsAlone || PATTERNS.newProduct.test(idea.goal));
  const kind = repair ?? (isNew ? detectProductKind(text) : detectChangeKind(text));
  const request = repair ? idea.wanted : idea.wanted.replace(PATTERNS.background, '');
  const own = isNew || repair ? request : request.replace(PATTERNS.existingPlace, '');
  const capabilities = findCapabilities(own, kind);
  const isBig =
    (!repair && capabilities.length >= 3) ||
    lowerCaseWords(idea.wanted).length > 45 ||
    (isNew && (kind.screens === true || kind.id === 'api'));
  const isPlumbing = !isNew && mentions(text, PATTERNS.plumbing);
  const subject = findSubjectNoun(inEnglish(request));
  return { idea, kind, capabilities, isNew, isPlumbing, isBig, subject };
}
