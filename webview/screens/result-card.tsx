import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../controls/indicators';
import type { Submit } from '../host/host-connection';
import { Headline } from '../panel/screen-container';
import { SubmitButton } from './screen-buttons';

interface ResultCardProps {
  icon: string;
  title: string;
  submit: Submit;
  summary?: ComponentChildren;
  buttons: ComponentChildren;
  /** What the host sends a moment later. It stands below the buttons, so that they stay put. */
  children?: ComponentChildren;
}

/** The last screen of an interview or a plan. */
export function ResultCard(props: ResultCardProps): JSX.Element {
  return (
    <section class="screen card">
      <Headline>
        <Icon name={props.icon} />
        {props.title}
      </Headline>
      {props.summary}
      <div class="actions">
        {props.buttons}
        <SubmitButton submit={props.submit} message={{ type: 'new' }}>
          New interview
        </SubmitButton>
      </div>
      {props.children}
    </section>
  );
}
