import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { NextSteps, BuildOption } from '../../src/protocol';
import { Button, LinkButton } from '../controls/button';
import { Icon, Tag } from '../controls/indicators';
import { postToHost } from '../host/post-message';

type RowProps = Omit<BuildOption, 'id'> & {
  recommended?: boolean;
  pending?: boolean;
  onPress: () => void;
};

const moment = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export function BuildOptionRow(props: RowProps): JSX.Element {
  const { icon, name, summary, recommended, pending, onPress } = props;
  const id = useId();
  const press = (event: MouseEvent): void => {
    // The second half of a double click on the screen before would land here.
    if (event.detail < 2 && !pending) onPress();
  };
  return (
    <li>
      <button
        type="button"
        class={recommended ? 'way recommended' : 'way'}
        aria-labelledby={id}
        aria-describedby={`${id}-tag ${id}-summary`}
        aria-busy={pending}
        onClick={press}
      >
        <Icon name={icon} />
        <span class="way-name">
          <strong id={id}>{name}</strong>
          <span id={`${id}-tag`}>{recommended && <Tag>Recommended</Tag>}</span>
        </span>
        <span class="way-summary muted" id={`${id}-summary`}>
          {summary}
        </span>
        <Icon name={pending ? 'loading codicon-modifier-spin' : 'chevron-right'} />
      </button>
    </li>
  );
}

function openPlan(): void {
  postToHost({ type: 'open-plan', which: 'plan' });
}

function PlanAndHandoffStatus({ plan, handoff }: NextSteps): JSX.Element {
  return (
    <div class="so-far" role="status">
      {plan && (
        <p>
          <Icon name={plan.isOutOfDate ? 'warning' : 'checklist'} />
          <span>
            <LinkButton hint="Open the plan" onPress={openPlan}>
              {plan.path}
            </LinkButton>
            {plan.isOutOfDate && ' is out of date: the spec has changed since.'}
          </span>
        </p>
      )}
      {handoff && (
        <p>
          <Icon name="send" />
          <span>
            <strong>Handed off to {handoff.target}</strong>
            <span class="muted">
              {' '}
              · {handoff.mode} ·{' '}
              <time dateTime={handoff.at}>{moment.format(new Date(handoff.at))}</time>
            </span>
          </span>
        </p>
      )}
    </div>
  );
}

interface BuildOptionListProps {
  prospects: NextSteps;
  /** Further rows. */
  children?: ComponentChildren;
}

/**
 * A click uses `postToHost`, not `submit`, so that the user can dismiss a picker and choose another
 * option at once.
 */
export function BuildOptionList({ prospects, children }: BuildOptionListProps): JSX.Element {
  const { ways, handoff, pending } = prospects;
  const title = handoff ? 'Hand it off again' : 'How should it be built?';
  return (
    <>
      <PlanAndHandoffStatus {...prospects} />
      <h3 class="ways-title">{ways[0]?.id === 'refine' ? 'It cannot be built from yet' : title}</h3>
      <ul class="ways">
        {ways.map(({ id, ...way }, index) => (
          <BuildOptionRow
            key={id}
            {...way}
            pending={id === pending}
            recommended={index === 0 && ways.length > 1 && !handoff}
            onPress={() => {
              postToHost({ type: 'proceed', way: id });
            }}
          />
        ))}
        {children}
      </ul>
    </>
  );
}

function exportSpec(): void {
  postToHost({ type: 'export' });
}

export function ExportButton(): JSX.Element {
  return <Button onPress={exportSpec}>Export…</Button>;
}
