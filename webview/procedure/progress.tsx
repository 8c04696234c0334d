import type { JSX } from 'preact';
import type { ModelInUse } from '../../src/protocol';
import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import { LinkButton } from '../controls/button';
import { Icon } from '../controls/marks';
import { act, openSpec, selectModel, showSent } from '../host/editor';
import { Notices } from '../parts/callout';
import { Prose } from '../parts/prose';
import { partsOf, standingOf } from './kinds';

function dismiss(): void {
  act({ type: 'dismiss-notices' });
}

/** All that stands above a procedure's current screen. */
export function ProcedureProgress({
  view,
  model,
}: {
  view: ProcedureView;
  model: ModelInUse;
}): JSX.Element {
  const { detail, notices } = view;
  const { icon, spec, progress } = partsOf(detail);
  return (
    <>
      <header class="header">
        <h1>
          <Prose text={detail.title} />
        </h1>
        <ul class="setup">
          <li>
            <Icon name={icon} />
            {standingOf(view)}
          </li>
          {spec !== null && (
            <li>
              <Icon name="book" />
              <LinkButton hint={spec} onPress={openSpec}>
                Spec
              </LinkButton>
            </li>
          )}
          <li>
            <Icon name="sparkle" />
            <LinkButton hint="Change model" onPress={selectModel}>
              {model.isNone ? 'No model' : model.name}
            </LinkButton>
          </li>
          <li>
            <Icon name="eye" />
            <LinkButton onPress={showSent}>What was sent</LinkButton>
          </li>
        </ul>
        <Notices notices={notices} onDismiss={dismiss} />
      </header>
      {progress}
    </>
  );
}
