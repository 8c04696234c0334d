import type { JSX } from 'preact';
import type { InterviewView } from '../../src/interview/view';
import { post } from '../host/editor';
import { WayRow } from '../screens/ways';

const IDLE = {
  icon: 'eye',
  name: 'Cold read',
  summary: 'A fresh model call reads only the spec, and asks what a builder would have to guess.',
};
const READING = {
  icon: 'loading codicon-modifier-spin',
  name: 'Cancel the cold read',
  summary: 'A fresh model call is reading the spec…',
};

export function ColdRead({ view }: { view: InterviewView }): JSX.Element | null {
  const { isColdReading, interviewer } = view;
  if (interviewer.kind !== 'model' && !isColdReading) return null;
  const press = (): void => {
    post({ type: isColdReading ? 'cancel' : 'cold-read' });
  };
  return <WayRow {...(isColdReading ? READING : IDLE)} onPress={press} />;
}
