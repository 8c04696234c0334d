import * as z from 'zod';
import { canChangeAnswer } from '../../interview/ledger/change-answer';
import { findItem } from '../../interview/ledger/ledger-items';
import { ProblemError } from '../../common/problem-error';
import type { ActiveSession } from '../active-session';
import type { InterviewPanel } from '../interview-panel';

const targetSchema = z.object({ interviewId: z.string(), itemId: z.string() });
export type ChangeTarget = z.infer<typeof targetSchema>;

/** Opens an item's answer in the panel. Nothing changes until the new one is sent. */
export async function openAnswerForChange(
  { activeSession, panel }: { activeSession: ActiveSession; panel: InterviewPanel },
  argument: unknown,
): Promise<void> {
  const target = targetSchema.safeParse(argument).data;
  const item =
    target &&
    findItem((await activeSession.open(target.interviewId)).interview.items, target.itemId);
  if (!item || !canChangeAnswer(item)) {
    throw new ProblemError(
      'not-available',
      'That item has no answer to change.',
      'Choose one in the Clarity view.',
    );
  }
  activeSession.setChanging(item.id);
  panel.revealBeside();
}
