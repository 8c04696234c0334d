import type { JSX } from 'preact';
import type { Clarity } from '../../src/interview/view';
import { Button } from '../controls/button';
import { Icon } from '../controls/marks';
import { post } from '../host/editor';
import { Headline } from '../panel/stage';
import { percent } from '../parts/figures';
import { Points } from '../parts/prose';
import { SubmitButton } from './buttons';
import type { ScreenAt, ScreenProps } from './screen-props';

interface Outcome {
  icon: string;
  title: string;
  text: string;
}

function outcomeOf({ spec, status, ending }: ScreenAt<'done'>, clarity: Clarity): Outcome {
  if (spec === null) {
    return { icon: 'pass', title: 'Nothing needs building', text: 'No spec was written.' };
  }
  if (status === 'PASSED') {
    const text = `Ambiguity is ${percent(clarity.ambiguity)}, against a threshold of ${percent(clarity.threshold)}.`;
    return { icon: 'pass', title: 'The spec is ready to build from', text };
  }
  const why = ending === 'round-cap' ? 'reached its last round' : 'ended';
  return {
    icon: 'warning',
    title: 'The spec is written, with gaps',
    text: `The interview ${why} before everything was clear, and the spec says so.`,
  };
}

function openSpec(): void {
  post({ type: 'open-spec' });
}

export function Done({ view, screen, submit }: ScreenProps<'done'>): JSX.Element {
  const { icon, title, text } = outcomeOf(screen, view.clarity);
  return (
    <section class="screen card">
      <Headline>
        <Icon name={icon} />
        {title}
      </Headline>
      <p>{text}</p>
      <Points points={screen.caveats} />
      {screen.spec !== null && (
        <p>
          <code>{screen.spec}</code>
        </p>
      )}
      <div class="actions">
        {screen.spec !== null && (
          <Button look="primary" onPress={openSpec}>
            Open spec
          </Button>
        )}
        <SubmitButton submit={submit} message={{ type: 'reopen' }}>
          Refine further
        </SubmitButton>
        <SubmitButton submit={submit} message={{ type: 'new' }}>
          New interview
        </SubmitButton>
      </div>
    </section>
  );
}
