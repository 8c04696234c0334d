import type { JSX } from 'preact';
import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import { Button } from '../controls/button';
import { Icon } from '../controls/indicators';
import type { Submit } from '../host/host-connection';
import { postSelectModel } from '../host/post-message';
import { Headline } from '../panel/screen-container';
import { SubmitButton } from '../screens/screen-buttons';
import { FailureScreen, PromptScreen, WaitingScreen } from '../screens/status-screens';
import type { ResultProps, ProcedureDisplay } from './display-types';
import { getProcedureDisplay } from './procedure-display';
import { ProcedureQuestions } from './procedure-questions';

function Stopped({
  title,
  text,
  submit,
}: ProcedureDisplay['stopped'] & { submit: Submit }): JSX.Element {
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
        <Button onPress={postSelectModel}>Change model</Button>
      </div>
    </section>
  );
}

type Props = ResultProps & { view: ProcedureView; screenKey: string };

export function CurrentProcedureScreen({ view, prospects, screenKey, submit }: Props): JSX.Element {
  const { screen } = view;
  const { stopLabel, stopped, asking, ending } = getProcedureDisplay(view.detail);
  switch (screen.at) {
    case 'waiting':
      return <WaitingScreen screen={screen} submit={submit} stopLabel={stopLabel} />;
    case 'failure':
      return <FailureScreen screen={screen} submit={submit} needsModel />;
    case 'round':
      return (
        <ProcedureQuestions
          screen={screen}
          submit={submit}
          screenKey={screenKey}
          heading={asking}
        />
      );
    case 'prompt':
      return <PromptScreen screen={screen} submit={submit} />;
    case 'stopped':
      return <Stopped {...stopped} submit={submit} />;
    case 'finished':
      return ending({ prospects, submit });
  }
}
