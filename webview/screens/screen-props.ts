import type { InterviewView, Screen } from '../../src/interview/view-schema';
import type { NextSteps, TodoLink } from '../../src/protocol';
import type { Submit } from '../host/host-connection';

export type ScreenOfKind<At extends Screen['at']> = Extract<Screen, { at: At }>;

export interface ScreenProps<At extends Screen['at']> {
  view: InterviewView;
  screen: ScreenOfKind<At>;
  todoLink: TodoLink | null;
  prospects: NextSteps | null;
  /** What the screen's typing is remembered under. */
  screenKey: string;
  submit: Submit;
}

/** For a screen that a procedure shows too. */
export type SharedScreenProps<At extends Screen['at']> = Pick<ScreenProps<At>, 'screen' | 'submit'>;
