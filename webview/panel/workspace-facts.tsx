import type { JSX } from 'preact';
import type { Context } from '../../src/interview/context';
import { LinkButton } from '../controls/button';
import { post } from '../host/editor';
import { CitationLink, useIsStale } from '../parts/evidence';
import { count } from '../parts/figures';
import { Fold } from '../parts/fold';
import { Points, Prose } from '../parts/prose';

const list = new Intl.ListFormat('en-GB');

function RelatedFiles({ files }: Pick<Context, 'files'>): JSX.Element {
  return (
    <div>
      <p class="muted">Related files</p>
      <ul class="facts">
        {files.map((path) => (
          <li key={path}>
            <LinkButton
              onPress={() => {
                post({ type: 'open-related', path });
              }}
            >
              {path}
            </LinkButton>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function WorkspaceFacts({ context }: { context: Context }): JSX.Element | null {
  const { facts, files, notes } = context;
  const stale = facts.filter(useIsStale()).length;
  const counts = [
    facts.length > 0 && count(facts.length, 'fact') + (stale > 0 ? ` (${stale} stale)` : ''),
    files.length > 0 && count(files.length, 'file'),
    notes.length > 0 && count(notes.length, 'note'),
  ].filter((part) => part !== false);
  if (counts.length === 0) return null;
  return (
    <Fold summary={`${list.format(counts)} from the workspace`}>
      <ul class="facts">
        {facts.map((fact, index) => (
          <li key={index}>
            <Prose text={fact.text} /> <CitationLink citation={fact} />
          </li>
        ))}
      </ul>
      {files.length > 0 && <RelatedFiles files={files} />}
      <Points points={notes} />
    </Fold>
  );
}
