import { checkSize } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import { truncate } from '../common/text-helpers';
import { findLinks, LINK_NOTICE } from './attachments';
import type { AskingState, Interview, NewInterview } from './interview-state';
import { createSourceItems } from './ledger/source-items';
import { NO_FILE_EDITS } from './review/written-lines';
import { createQuickState } from './styles/quick/quick-state';
import { stylePolicy } from './styles/style-policies';

export const MAX_TITLE_LENGTH = 72;

export const INITIAL_ASKING_STATE: AskingState = {
  closed: null,
  confirmed: false,
  askUntil: 0,
  offerExitAt: null,
  warned: false,
  streakOffered: 0,
};

export function checkIdea(idea: string): void {
  if (!/[\p{L}\p{N}]/u.test(idea)) {
    throw new ProblemError(
      'invalid-input',
      'There is no idea to ask about yet.',
      'Describe it in a few words, such as "add rate limiting to the API".',
    );
  }
  checkSize('idea', idea);
}

export function createInterview(beginning: NewInterview): Interview {
  checkIdea(beginning.idea);
  // Some keyboards and file names spell an accent or a Hangul syllable as several characters.
  const idea = beginning.idea.normalize();
  const firstLine = idea.trim().split('\n', 1).join('');
  const source = beginning.source ?? null;
  return {
    ...beginning,
    idea,
    attachments: beginning.attachments ?? [],
    isRereadDue: false,
    settledThrough: 0,
    reads: [],
    readingSteps: 0,
    replies: [],
    title: truncate(source?.title || firstLine.replace(/^#+\s+/, ''), MAX_TITLE_LENGTH),
    source,
    fileEdits: NO_FILE_EDITS,
    quick:
      stylePolicy(beginning).asks === 'missing-fact'
        ? (beginning.quick ?? createQuickState())
        : null,
    origin: beginning.origin ?? null,
    caller: beginning.caller ?? null,
    isRelayed: false,
    research: beginning.research ?? null,
    answering: beginning.answering ?? 'user',
    context: null,
    components: [],
    items: source ? createSourceItems(source) : [],
    rounds: [],
    assessments: [],
    stage: { at: 'working' },
    course: INITIAL_ASKING_STATE,
    stopped: false,
    unsent: [],
    unsentWording: null,
    draft: null,
    spec: null,
    conflict: null,
    notices: !source && findLinks(idea).length > 0 ? [LINK_NOTICE] : [],
    usage: { calls: 0, inputTokens: 0, outputTokens: 0 },
  };
}
