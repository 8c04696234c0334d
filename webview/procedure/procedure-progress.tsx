import type { JSX } from 'preact';
import type { ModelInUse } from '../../src/protocol';
import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import { LinkButton } from '../controls/button';
import { Icon } from '../controls/indicators';
import { postAction, postOpenSpec, postSelectModel, postShowSent } from '../host/post-message';
import { Notices } from '../components/callout';
import { InlineText } from '../components/inline-text';
import { getProcedureDisplay, procedureStatusLine } from './procedure-display';

function dismiss(): void {
  postAction({ type: 'dismiss-notices' });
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
  const { icon, spec, progress } = getProcedureDisplay(detail);
  return (
    <>
      <header class="header">
        <h1>
          <InlineText text={detail.title} />
        </h1>
        <ul class="setup">
          <li>
            <Icon name={icon} />
            {procedureStatusLine(view)}
          </li>
          {spec !== null && (
            <li>
              <Icon name="book" />
              <LinkButton hint={spec} onPress={postOpenSpec}>
                Spec
              </LinkButton>
            </li>
          )}
          <li>
            <Icon name="sparkle" />
            <LinkButton hint="Change model" onPress={postSelectModel}>
              {model.isNone ? 'No model' : model.name}
            </LinkButton>
          </li>
          <li>
            <Icon name="eye" />
            <LinkButton onPress={postShowSent}>What was sent</LinkButton>
          </li>
        </ul>
        <Notices notices={notices} onDismiss={dismiss} />
      </header>
      {progress}
    </>
  );
}
