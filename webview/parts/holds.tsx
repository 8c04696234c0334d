import type { JSX } from 'preact';
import { Fold } from './fold';
import { Points } from './prose';

const IN_SIGHT = 2;

/** What holds the gate shut. Early on the list is long, so its tail is folded. */
export function Holds({ holds }: { holds: readonly string[] }): JSX.Element {
  const rest = holds.slice(IN_SIGHT);
  if (rest.length < 2) return <Points points={holds} />;
  return (
    <div class="holds">
      <Points points={holds.slice(0, IN_SIGHT)} />
      <Fold summary={`${rest.length} more`}>
        <Points points={rest} />
      </Fold>
    </div>
  );
}
