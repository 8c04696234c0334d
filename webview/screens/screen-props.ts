import type { InterviewView, Screen } from '../../src/interview/view';
import type { Prospects, TodoLink } from '../../src/protocol';
import type { Submit } from '../host/connection';

export type ScreenAt<At extends Screen['at']> = Extract<Screen, { at: At }>;

export interface ScreenProps<At extends Screen['at']> {
  view: InterviewView;
  screen: ScreenAt<At>;
  todoLink: TodoLink | null;
  prospects: Prospects | null;
  /** What the screen's typing is remembered under. */
  place: string;
  submit: Submit;
}

/** For a screen that a procedure shows too. */
export type SharedProps<At extends Screen['at']> = Pick<ScreenProps<At>, 'screen' | 'submit'>;
