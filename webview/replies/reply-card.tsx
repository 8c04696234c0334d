import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { InterviewerReply } from '../../src/interview/replies/reply-state';
import { EXPLAIN_QUESTION } from '../../src/protocol';
import { QuotedLine } from '../components/evidence-quote';
import { InlineText } from '../components/inline-text';
import { LinkButton } from '../controls/button';
import { Icon, Spinner } from '../controls/indicators';
import { postToHost } from '../host/post-message';

export function ReplyCard({
  reply,
  reading,
}: {
  reply: InterviewerReply;
  reading: string;
}): JSX.Element {
  const { question, text, citations } = reply;
  const card = useRef<HTMLDivElement>(null);
  const wasAwaited = useRef(text === null);
  useLayoutEffect(() => {
    if (wasAwaited.current) card.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  const cancel = (): void => {
    postToHost({ type: 'cancel' });
  };
  return (
    <div class="explanation" ref={card}>
      {text === null ? <Spinner /> : <Icon name={question === '' ? 'search' : 'lightbulb'} />}
      <div class="reply">
        {question !== EXPLAIN_QUESTION && (
          <strong>
            <InlineText text={question || 'Found in your code'} />
          </strong>
        )}
        <p>
          <InlineText text={text ?? `${reading || 'Thinking'}…`} />{' '}
          {text === null && <LinkButton onPress={cancel}>Cancel</LinkButton>}
        </p>
        {citations.map((citation, index) => (
          <QuotedLine key={index} citation={citation} />
        ))}
      </div>
    </div>
  );
}
