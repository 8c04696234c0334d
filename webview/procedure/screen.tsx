import type { JSX } from 'preact';
import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import { Button } from '../controls/button';
import { Icon } from '../controls/marks';
import type { Submit } from '../host/connection';
import { selectModel } from '../host/editor';
import { Headline } from '../panel/stage';
import { SubmitButton } from '../screens/buttons';
import { Failure, Prompt, Waiting } from '../screens/pauses';
import type { EndingProps, KindParts } from './kind-parts';
import { partsOf } from './kinds';
import { Questions } from './questions';

function Stopped({ title, text, submit }: KindParts['stopped'] & { submit: Submit }): JSX.Element {
  return (
    <section class="screen card">
      <Headline>
        <Icon name="debug-pause" />
        {title}
      </Headline>
      <p>{text}</p>
      <div class="actions">
        <SubmitButton primary submit={submit} message={{ type: 'act', action: { type: 'resume' } }}>
          Resume
        </SubmitButton>
        <Button onPress={selectModel}>Change model</Button>
      </div>
    </section>
  );
}

type Props = EndingProps & { view: ProcedureView; place: string };

export function ProcedureScreen({ view, prospects, place, submit }: Props): JSX.Element {
  const { screen } = view;
  const { stopLabel, stopped, asking, ending } = partsOf(view.detail);
  switch (screen.at) {
    case 'waiting':
      return <Waiting screen={screen} submit={submit} stopLabel={stopLabel} />;
    case 'failure':
      return <Failure screen={screen} submit={submit} needsModel />;
    case 'round':
      return <Questions screen={screen} submit={submit} place={place} heading={asking} />;
    case 'prompt':
      return <Prompt screen={screen} submit={submit} />;
    case 'stopped':
      return <Stopped {...stopped} submit={submit} />;
    case 'finished':
      return ending({ prospects, submit });
  }
}
