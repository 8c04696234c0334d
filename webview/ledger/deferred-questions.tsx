import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { InterviewView } from '../../src/interview/view-schema';
import { Button } from '../controls/button';
import { postToHost } from '../host/post-message';
import { InlineText } from '../components/inline-text';
import { ChangeLink } from './change-link';

/** The questions that were put off, to send to someone who knows and to answer afterwards. */
export function DeferredQuestions({ view }: { view: InterviewView }): JSX.Element | null {
  const [isCopied, setCopied] = useState(false);
  if (view.colleagueMessage === '') return null;
  const copy = (): void => {
    postToHost({ type: 'copy-deferred' });
    setCopied(true);
  };
  return (
    <div class="deferred">
      <h3 class="ways-title">Left for later</h3>
      <ul class="points">
        {view.ledger
          .filter(({ status }) => status === 'deferred')
          .map(({ id, title, question }) => (
            <li key={id}>
              <InlineText text={question?.text ?? title} />
              <ChangeLink view={view} itemId={id} />
            </li>
          ))}
      </ul>
      <div class="actions">
        <Button icon="copy" onPress={copy}>
          Copy for a colleague
        </Button>
        <span class="muted" role="status">
          {isCopied && 'Copied as a message'}
        </span>
      </div>
    </div>
  );
}
