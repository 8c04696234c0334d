import type { JSX } from 'preact';
import type { Source } from '../../src/interview/ledger';
import type { Citation } from '../../src/interview/question';
import { LinkButton } from '../controls/button';
import { post } from '../host/editor';

export function CitationLink({ citation }: { citation: Citation }): JSX.Element {
  const { path, line, quote } = citation;
  const open = (): void => {
    post({ type: 'open-citation', citation: { path, line, quote } });
  };
  return <LinkButton hint={quote} onPress={open}>{`${path}:${line}`}</LinkButton>;
}

export function QuotedLine({ citation }: { citation: Citation }): JSX.Element {
  return (
    <p class="evidence">
      <CitationLink citation={citation} /> <code dir="auto">{citation.quote}</code>
    </p>
  );
}

/** The words that a decision rests on, and where they stand. */
export function Evidence({ source }: { source: Source }): JSX.Element {
  if (source.from === 'workspace') return <QuotedLine citation={source} />;
  return (
    <p class="evidence">
      {source.from === 'idea' ? 'From your idea' : `From round ${source.round}`}:{' '}
      <q dir="auto">{source.quote}</q>
    </p>
  );
}
