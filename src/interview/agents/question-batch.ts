import { truncate } from '../../common/text-helpers';
import type { Interview, InterviewStage } from '../interview-state';
import { toAskedQuestion } from '../ledger/apply-answers';
import { labelsForRole } from '../ledger/item-roles';
import { isSettled, type Item, newItem } from '../ledger/ledger-items';
import type { Answer, Citation, Question } from '../question-schema';
import { isQuestionOnly } from '../replies/apply-replies';
import { type Clarification, toClarification } from '../user-prompter';
import type { WorkspaceContext } from '../workspace-context';

// An agent's questions are an interview of one round, with no interviewer. That gives them all that
// an interview has: saved drafts, resuming after a reload, and one answer from two windows.

export interface BatchQuestion {
  question: Question;
  /** The earlier answer to this very question, which is then not asked. */
  earlier?: { answer: string; citation: Citation };
}

export function isQuestionBatch({ caller }: Pick<Interview, 'caller'>): boolean {
  return caller?.role === 'asks';
}

export function withBatchQuestions(
  interview: Interview,
  questions: readonly BatchQuestion[],
): Interview {
  const items: Item[] = [];
  for (const { question, earlier } of questions) {
    const settled: Partial<Item> | undefined = earlier && {
      status: 'observed',
      resolution: {
        text: earlier.answer,
        source: { from: 'workspace', ...earlier.citation },
        unasked: true,
      },
    };
    const title = truncate(question.text, 60);
    items.push(
      newItem(items, {
        ...labelsForRole('agent-question'),
        title,
        question,
        dimension: 'goal',
        raisedAfter: 0,
        ...settled,
      }),
    );
  }
  const open = items.filter((item) => !isSettled(item));
  const context: WorkspaceContext = { type: 'brownfield', facts: [], files: [], notes: [] };
  const stage: InterviewStage =
    open.length > 0
      ? { at: 'round', asked: open.map((item) => toAskedQuestion(item)) }
      : { at: 'done' };
  return { ...interview, items, context, stage };
}

/** What goes under the spec's Clarifications. A question that was put off has no answer to write. */
export function batchClarifications({ rounds }: Interview): Clarification[] {
  return rounds.flatMap(({ exchanges, isRelayed }) =>
    exchanges
      .filter(({ answer }) => answer.action !== 'defer')
      .map(toClarification)
      .map((entry) => (isRelayed ? { ...entry, answer: `${entry.answer} (relayed)` } : entry)),
  );
}

/** Only the agent can reply to a question about its own. It gets that as the note of a deferral. */
export function deferIfQuestion(answer: Answer): Answer {
  return isQuestionOnly(answer) ? { ...answer, action: 'defer' } : answer;
}
