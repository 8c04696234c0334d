import * as z from 'zod';
import { canChange } from '../../interview/ledger/changed-answers';
import { findItem } from '../../interview/ledger/items';
import { ProblemError } from '../../interview/problem';
import type { Desk } from '../desk';
import type { Panel } from '../panel';

const targetSchema = z.object({ interviewId: z.string(), itemId: z.string() });
export type ChangeTarget = z.infer<typeof targetSchema>;

/** Opens an item's answer in the panel. Nothing changes until the new one is sent. */
export async function changeAnswer(
  { desk, panel }: { desk: Desk; panel: Panel },
  argument: unknown,
): Promise<void> {
  const target = targetSchema.safeParse(argument).data;
  const item =
    target && findItem((await desk.open(target.interviewId)).interview.items, target.itemId);
  if (!item || !canChange(item)) {
    throw new ProblemError(
      'not-available',
      'That item has no answer to change.',
      'Choose one in the Clarity view.',
    );
  }
  desk.setChanging(item.id);
  panel.revealBeside();
}
