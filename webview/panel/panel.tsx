import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { placeOf, useConnection, type Shown } from '../host/connection';
import { recall, remember } from '../host/memory';
import { ChangeEditor } from '../ledger/change-editor';
import { Refusal } from '../parts/callout';
import { StaleCitations } from '../parts/evidence';
import { ProcedureProgress } from '../procedure/progress';
import { ProcedureScreen } from '../procedure/screen';
import { Overtaken } from '../question/overtaken';
import { InterviewScreen } from '../screens/interview-screen';
import { Start } from '../screens/start';
import { Header } from './header';
import { History } from './history';
import { Stage } from './stage';

function rememberShown(shown: Shown): void {
  const procedure =
    shown.type === 'procedure' ? { folder: shown.folder, view: shown.view } : undefined;
  remember({ interviewId: shown.type === 'interview' ? shown.view.id : null, procedure });
  if (shown.type !== 'interview') return;
  // An idea stays in the box until an interview holds it.
  if (recall().idea?.text.trim() === shown.view.idea.trim()) remember({ idea: undefined });
}

export function Panel(): JSX.Element {
  const { shown, refusal, clearRefusal, submit } = useConnection();
  const place = shown && placeOf(shown);
  const procedure = shown?.type === 'procedure' ? shown : null;
  useLayoutEffect(() => {
    if (shown) rememberShown(shown);
  }, [place, procedure?.view]);

  const view = shown?.type === 'interview' ? shown.view : null;
  const changing = shown?.type === 'interview' ? shown.changing : null;
  return (
    <main
      class="panel"
      onInput={refusal ? clearRefusal : undefined}
      data-surface="panel"
      data-screen={changing ? 'change' : ((view ?? procedure?.view)?.screen.at ?? shown?.type)}
      data-round={view?.screen.at === 'round' ? view.screen.number : undefined}
    >
      <StaleCitations.Provider value={view?.stale ?? []}>
        {shown?.type === 'interview' && <Header view={shown.view} model={shown.model} />}
        {view && <History view={view} />}
        {view && <Overtaken key={view.id} view={view} />}
        {procedure && <ProcedureProgress view={procedure.view} model={procedure.model} />}
        <Stage place={place}>
          {shown?.type === 'start' && (
            <Start start={shown.start} model={shown.model} submit={submit} />
          )}
          {view && changing && place && (
            <ChangeEditor
              key={place}
              view={view}
              question={changing}
              place={place}
              submit={submit}
            />
          )}
          {shown?.type === 'interview' && !changing && place && (
            <InterviewScreen
              key={place}
              view={shown.view}
              todoLink={shown.todoLink}
              prospects={shown.prospects}
              place={place}
              submit={submit}
            />
          )}
          {procedure && place && (
            <ProcedureScreen
              key={place}
              view={procedure.view}
              prospects={procedure.prospects}
              place={place}
              submit={submit}
            />
          )}
        </Stage>
      </StaleCitations.Provider>
      <Refusal problem={refusal} />
    </main>
  );
}
