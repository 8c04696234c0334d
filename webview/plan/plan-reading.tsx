import type { JSX } from 'preact';
import type { PlanProgress } from '../../src/plans/plan-progress';
import { Collapsible } from '../components/collapsible';
import { formatCount } from '../components/format-numbers';
import { BulletList } from '../components/inline-text';

/** The files that the roles were shown, and what they did not get to see. */
export function CodeRead({ filesRead, notSeen }: PlanProgress): JSX.Element | null {
  if (filesRead.length === 0 && notSeen.length === 0) return null;
  return (
    <section class="plan-part">
      <h2>Code</h2>
      {filesRead.length > 0 && (
        <Collapsible summary={<span>Read from {formatCount(filesRead.length, 'file')}</span>}>
          <BulletList points={filesRead.map((path) => `\`${path}\``)} />
        </Collapsible>
      )}
      {notSeen.length > 0 && (
        <Collapsible summary={<span>Not seen</span>} open>
          <BulletList points={notSeen} />
        </Collapsible>
      )}
    </section>
  );
}
