import type { Action } from '../interview/actions';
import type { InterviewView, Screen } from '../interview/view';

export type ScreenAt<At extends Screen['at']> = Extract<Screen, { at: At }>;

export const STOP: Action = { type: 'stop' };

/**
 * One way of holding an interview in the terminal. A reply that does not fit throws a
 * `ProblemError`, and the same screen is put again.
 */
export interface Dialogue {
  round(screen: ScreenAt<'round'>, view: InterviewView): Promise<Action>;
  review(screen: ScreenAt<'review'>, view: InterviewView): Promise<Action>;
  prompt(screen: ScreenAt<'prompt'>, view: InterviewView): Promise<Action>;
  failure(screen: ScreenAt<'failure'>): Promise<'retry' | 'builtin' | 'give-up'>;
  waiting(doing: string): void;
  end(screen: ScreenAt<'done' | 'stopped'>, view: InterviewView): void;
}
