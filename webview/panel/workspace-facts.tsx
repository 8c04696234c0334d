import type { JSX } from 'preact';
import type { WorkspaceContext } from '../../src/interview/workspace-context';
import { LinkButton } from '../controls/button';
import { postToHost } from '../host/post-message';
import { CitationLink, useIsStale } from '../components/evidence-quote';
import { formatCount } from '../components/format-numbers';
import { Collapsible } from '../components/collapsible';
import { BulletList, InlineText } from '../components/inline-text';

const list = new Intl.ListFormat('en-GB');

function RelatedFiles({ files }: Pick<WorkspaceContext, 'files'>): JSX.Element {
  return (
    <div>
      <p class="muted">Related files</p>
      <ul class="facts">
        {files.map((path) => (
          <li key={path}>
            <LinkButton
              onPress={() => {
                postToHost({ type: 'open-related', path });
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

export function WorkspaceFacts({ context }: { context: WorkspaceContext }): JSX.Element | null {
  const { facts, files, notes } = context;
  const stale = facts.filter(useIsStale()).length;
  const counts = [
    facts.length > 0 && formatCount(facts.length, 'fact') + (stale > 0 ? ` (${stale} stale)` : ''),
    files.length > 0 && formatCount(files.length, 'file'),
    notes.length > 0 && formatCount(notes.length, 'note'),
  ].filter((part) => part !== false);
  if (counts.length === 0) return null;
  return (
    <Collapsible summary={`${list.format(counts)} from the workspace`}>
      <ul class="facts">
        {facts.map((fact, index) => (
          <li key={index}>
            <InlineText text={fact.text} /> <CitationLink citation={fact} />
          </li>
        ))}
      </ul>
      {files.length > 0 && <RelatedFiles files={files} />}
      <BulletList points={notes} />
    </Collapsible>
  );
}
