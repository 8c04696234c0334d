import type { JSX } from 'preact';
import type { Clarity, ItemView } from '../../src/interview/view';
import { Icon, Tag } from '../controls/marks';
import { CitationLink } from '../parts/evidence';
import { Fold } from '../parts/fold';
import { Prose } from '../parts/prose';

const GROUPS: Record<ItemView['group'], { name: string; icon: string }> = {
  open: { name: 'Open', icon: 'circle-large' },
  user: { name: 'Decided by you', icon: 'pass' },
  workspace: { name: 'Found in the workspace', icon: 'file-code' },
  builder: { name: 'Left to the builder', icon: 'tools' },
  withdrawn: { name: 'Withdrawn', icon: 'circle-slash' },
};

function Entry({ item }: { item: ItemView }): JSX.Element {
  return (
    <li>
      <Icon name={GROUPS[item.group].icon} />
      <div>
        <Prose text={item.title} />{' '}
        {item.group === 'open' && item.weighty && <Tag>High impact</Tag>}
        {item.decision && (
          <p class="muted decision" title={item.decision}>
            <Prose text={item.decision} />
          </p>
        )}
        {item.source?.from === 'workspace' && <CitationLink citation={item.source} />}
      </div>
    </li>
  );
}

export function Ledger({ ledger }: { ledger: readonly ItemView[] }): JSX.Element {
  const groups = Object.entries(GROUPS).map(([group, { name }]) => {
    const items = ledger.filter((item) => item.group === group);
    if (items.length === 0) return null;
    const summary = (
      <>
        {name} <span class="tally">{items.length}</span>
      </>
    );
    return (
      <Fold key={group} summary={summary} open={group === 'user'}>
        <ul class="entries">
          {items.map((item) => (
            <Entry key={item.id} item={item} />
          ))}
        </ul>
      </Fold>
    );
  });
  return <div>{groups}</div>;
}

export function Entities({ clarity }: { clarity: Clarity }): JSX.Element {
  return (
    <>
      <ul class="entries">
        {clarity.entities.map(({ name, type, fields, relationships }) => (
          <li key={name} title={relationships.join('\n')}>
            <Icon name="symbol-class" />
            <div>
              <Prose text={name} /> <span class="muted">{type}</span>
              <p class="muted">
                <Prose text={fields.map((field) => field.name).join(', ')} />
              </p>
            </div>
          </li>
        ))}
      </ul>
      <p class="muted">
        <Prose text={clarity.ontology} />
      </p>
    </>
  );
}
