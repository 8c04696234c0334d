import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { InterviewView } from '../../src/interview/view-schema';
import { roundScreenKey } from '../host/host-connection';
import { getPersistedState } from '../host/persisted-state';
import { Callout } from '../components/callout';
import { InlineText } from '../components/inline-text';

/** Sending clears the saved text, so any text still saved for an answered round was never sent. */
function findUnsentText({ id, rounds }: InterviewView): string[] {
  const { unsent } = getPersistedState();
  const round = rounds.find(({ number }) => roundScreenKey(id, number) === unsent?.place);
  if (!unsent || round?.kind !== 'question') return [];
  const sent = round.exchanges.map(({ answer }) => answer.text);
  return unsent.answers
    .map(({ text }) => text)
    .filter((text) => text.trim() && !sent.includes(text));
}

/** Keeps in sight what was being typed when another window answered the same round. */
export function UnsentTextWarning({ view }: { view: InterviewView }): JSX.Element | null {
  const [words, setWords] = useState<string[]>([]);
  useLayoutEffect(() => {
    const found = findUnsentText(view);
    if (found.length > 0) setWords(found);
  }, [view.rounds.length]);
  if (words.length === 0) return null;
  const dismiss = (): void => {
    setWords([]);
  };
  return (
    <Callout tone="warning" onDismiss={dismiss}>
      <p>That round was answered in another window. What you had typed here was not sent:</p>
      {words.map((text, index) => (
        <p key={index} class="idea">
          <InlineText text={text} />
        </p>
      ))}
    </Callout>
  );
}
