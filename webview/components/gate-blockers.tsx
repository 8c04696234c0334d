import type { JSX } from 'preact';
import { Collapsible } from './collapsible';
import { BulletList } from './inline-text';

const VISIBLE_COUNT = 2;

/** Why the gate is closed. Early on the list is long, so all but the first few are collapsed. */
export function GateBlockers({ holds }: { holds: readonly string[] }): JSX.Element {
  const rest = holds.slice(VISIBLE_COUNT);
  if (rest.length < 2) return <BulletList points={holds} />;
  return (
    <div class="holds">
      <BulletList points={holds.slice(0, VISIBLE_COUNT)} />
      <Collapsible summary={`${rest.length} more`}>
        <BulletList points={rest} />
      </Collapsible>
    </div>
  );
}
