import type { InterviewView, Screen } from '../../src/interview/view';
import type { TodoLink } from '../../src/protocol';
import type { Submit } from '../host/connection';

export type ScreenAt<At extends Screen['at']> = Extract<Screen, { at: At }>;

export interface ScreenProps<At extends Screen['at']> {
  view: InterviewView;
  screen: ScreenAt<At>;
  todoLink: TodoLink | null;
  /** What the screen's typing is remembered under. */
  place: string;
  submit: Submit;
}
