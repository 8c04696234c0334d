import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { EvidenceSource } from '../../src/interview/ledger/ledger-items';
import type { Citation } from '../../src/interview/question-schema';
import { LinkButton } from '../controls/button';
import { Tag } from '../controls/indicators';
import { postToHost } from '../host/post-message';

/** The citations whose text has left their file. */
export const StaleCitations = createContext<readonly Citation[]>([]);

export function useIsStale(): (citation: Citation) => boolean {
  const stale = useContext(StaleCitations);
  return ({ path, quote }) => stale.some((each) => each.path === path && each.quote === quote);
}

export function CitationLink({ citation }: { citation: Citation }): JSX.Element {
  const { path, line, quote } = citation;
  const open = (): void => {
    postToHost({ type: 'open-citation', citation: { path, line, quote } });
  };
  const isStale = useIsStale();
  const link = <LinkButton hint={quote} onPress={open}>{`${path}:${line}`}</LinkButton>;
  if (!isStale(citation)) return link;
  return (
    <span class="stale" title="The quoted text is not in this file any more">
      {link} <Tag>Stale</Tag>
    </span>
  );
}

export function QuotedLine({ citation }: { citation: Citation }): JSX.Element {
  return (
    <p class="evidence">
      <CitationLink citation={citation} /> <code dir="auto">{citation.quote}</code>
    </p>
  );
}

/** The words that a decision rests on, and where they stand. */
export function EvidenceQuote({ source }: { source: EvidenceSource }): JSX.Element {
  if (source.from === 'workspace') return <QuotedLine citation={source} />;
  if (source.from === 'stand-in') {
    return (
      <p class="evidence">
        Adopted in your place: <span dir="auto">{source.quote}</span>
      </p>
    );
  }
  return (
    <p class="evidence">
      {source.from === 'idea' ? 'From your idea' : `From round ${source.round}`}:{' '}
      <q dir="auto">{source.quote}</q>
    </p>
  );
}
