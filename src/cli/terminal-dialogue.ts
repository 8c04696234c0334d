import type { InterviewerReply } from '../interview/replies/reply-state';
import type { UserAction } from '../interview/user-actions';
import type { InterviewView, Screen } from '../interview/view-schema';

export type ScreenAt<At extends Screen['at']> = Extract<Screen, { at: At }>;

export const STOP_ACTION: UserAction = { type: 'stop' };

/**
 * One way of holding an interview in the terminal. A reply that does not fit throws a
 * `ProblemError`, and the same screen is put again.
 */
export interface TerminalDialogue {
  round(screen: ScreenAt<'round'>, view: InterviewView): Promise<UserAction>;
  review(screen: ScreenAt<'review'>, view: InterviewView): Promise<UserAction>;
  /** Before anything is asked: shows what has happened since the last time. */
  printUpdates(view: InterviewView): void;
  reply(reply: InterviewerReply): void;
  failure(screen: ScreenAt<'failure'>): Promise<'retry' | 'builtin' | 'give-up'>;
  waiting(doing: string): void;
  end(screen: ScreenAt<'done' | 'stopped'>, view: InterviewView): void;
}
