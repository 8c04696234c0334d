import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../controls/marks';
import type { Submit } from '../host/connection';
import { Headline } from '../panel/stage';
import { SubmitButton } from './buttons';

interface EndingCardProps {
  icon: string;
  title: string;
  submit: Submit;
  summary?: ComponentChildren;
  buttons: ComponentChildren;
  /** What the host sends a moment later. It stands below the buttons, so that they stay put. */
  children: ComponentChildren;
}

/** The last screen of an interview or a plan. */
export function EndingCard(props: EndingCardProps): JSX.Element {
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
