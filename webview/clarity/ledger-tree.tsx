import type { JSX } from 'preact';
import type { InterviewView, ItemView } from '../../src/interview/view-schema';
import { Icon } from '../controls/indicators';
import { ChangeLink } from '../ledger/change-link';
import { buildDependencyTree, type TreeRow } from '../ledger/dependency-tree';
import { CitationLink } from '../components/evidence-quote';
import { InlineText } from '../components/inline-text';

/** Deeper items are indented no further, so that a long chain fits the sidebar. */
const MAX_INDENT = 4;

const GROUPS: Record<ItemView['group'], { name: string; icon: string }> = {
  open: { name: 'Open', icon: 'circle-large' },
  user: { name: 'Decided by you', icon: 'pass' },
  workspace: { name: 'Found in the workspace', icon: 'file-code' },
  builder: { name: 'Left to the builder', icon: 'tools' },
  withdrawn: { name: 'Withdrawn', icon: 'circle-slash' },
};

/** What the item's place in the tree does not say. */
function itemNote(
  { status, group, source, weighty, dependsOn }: ItemView,
  awaited: string[],
): string {
  const waits = group === 'open' && awaited.length > 0;
  return [
    group === 'open' && weighty && 'High impact',
    status === 'deferred' && 'Left for later',
    status === 'assumed' && 'Assumed',
    source?.from === 'stand-in' && 'Adopted in your place',
    waits && `Waits on ${awaited.join(', ')}`,
    !waits && dependsOn.length > 1 && `Rests on ${dependsOn.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

type EntryProps = TreeRow & { view: InterviewView; open: ReadonlySet<string> };

function Entry({ view, item, depth, open }: EntryProps): JSX.Element {
  const awaited = item.dependsOn.filter((id) => open.has(id));
  const isWaiting = item.group === 'open' && awaited.length > 0;
  const { name, icon } = GROUPS[item.group];
  const note = itemNote(item, awaited);
  return (
    <li aria-level={depth + 1}>
      {Array.from({ length: Math.min(depth, MAX_INDENT) }, (_, index) => (
        <span key={index} class="guide" />
      ))}
      <span class="standing" role="img" aria-label={name} title={name}>
        <Icon name={isWaiting ? 'clock' : icon} />
      </span>
      <div class="entry">
        <span class="muted">{item.id}</span> <InlineText text={item.title} />
        {item.decision && (
          <p class="muted decision" title={item.decision}>
            <InlineText text={item.decision} />
          </p>
        )}
        {note && <p class="muted">{note}</p>}
        {item.source?.from === 'workspace' && <CitationLink citation={item.source} />}
      </div>
      <ChangeLink view={view} itemId={item.id} />
    </li>
  );
}

function Tally({ ledger }: { ledger: readonly ItemView[] }): JSX.Element {
  const tallies = Object.entries(GROUPS).map(([group, { name, icon }]) => {
    const amount = ledger.filter((item) => item.group === group).length;
    return (
      amount > 0 && (
        <li key={group}>
          <Icon name={icon} /> {name} <strong>{amount}</strong>
        </li>
      )
    );
  });
  return <ul class="tallies muted">{tallies}</ul>;
}

/** The ledger as a tree: an item stands under the one that it waits on. */
export function LedgerTree({ view }: { view: InterviewView }): JSX.Element {
  const { ledger } = view;
  const open = new Set(ledger.filter(({ group }) => group === 'open').map(({ id }) => id));
  return (
    <>
      <Tally ledger={ledger} />
      <ul class="tree" aria-label="Ledger">
        {buildDependencyTree(ledger).map((branch) => (
          <Entry key={branch.item.id} {...branch} view={view} open={open} />
        ))}
      </ul>
    </>
  );
}
