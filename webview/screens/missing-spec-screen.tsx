import type { JSX } from 'preact';
import { ResultCard } from './result-card';
import { SubmitButton } from './screen-buttons';
import type { ScreenProps } from './screen-props';

export function MissingSpecScreen({ screen, submit }: ScreenProps<'done'>): JSX.Element {
  const summary = (
    <>
      <p>
        This interview’s spec is no longer at <code>{screen.spec}</code>.
      </p>
      <p>
        Your answers are kept, so it can be written again, without the edits that you made by hand.
      </p>
    </>
  );
  const button = (
    <SubmitButton primary submit={submit} message={{ type: 'write-spec-again' }}>
      Write it again
    </SubmitButton>
  );
  return (
    <ResultCard
      icon="warning"
      title="The spec is missing"
      submit={submit}
      summary={summary}
      buttons={button}
    />
  );
}
