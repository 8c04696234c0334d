import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { InterviewView } from '../../src/interview/view-schema';
import { postToHost } from '../host/post-message';
import { BuildOptionRow } from '../screens/build-option-list';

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

export function ColdReadRow({ view }: { view: InterviewView }): JSX.Element {
  const { isColdReading } = view;
  const wasReading = useRef(false);
  // A read that finds nothing says so in a notice, at the far end of the page.
  useLayoutEffect(() => {
    if (wasReading.current)
      document.querySelector('.header .callout')?.scrollIntoView({ block: 'nearest' });
    wasReading.current = isColdReading;
  }, [isColdReading]);
  const press = (): void => {
    postToHost({ type: isColdReading ? 'cancel' : 'cold-read' });
  };
  return <BuildOptionRow {...(isColdReading ? READING : IDLE)} onPress={press} />;
}
