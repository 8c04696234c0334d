import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BatchHeader } from '../agents/question-batch';
import { RefusalCallout } from '../components/callout';
import { StaleCitations } from '../components/evidence-quote';
import { getScreenKey, type ScreenMessage, useHostConnection } from '../host/host-connection';
import { getPersistedState, persistState } from '../host/persisted-state';
import { ChangeEditor } from '../ledger/change-editor';
import { ProcedureProgress } from '../procedure/procedure-progress';
import { CurrentProcedureScreen } from '../procedure/procedure-screen';
import { UnsentTextWarning } from '../question/unsent-text-warning';
import { OtherReplies } from '../replies/reply-list';
import { InterviewScreen } from '../screens/interview-screen';
import { StartScreen } from '../screens/start-screen';
import { InterviewHeader } from './interview-header';
import { RoundHistory } from './round-history';
import { ScreenContainer } from './screen-container';

function rememberShown(shown: ScreenMessage): void {
  const procedure =
    shown.type === 'procedure' ? { folder: shown.folder, view: shown.view } : undefined;
  persistState({ interviewId: shown.type === 'interview' ? shown.view.id : null, procedure });
  if (shown.type !== 'interview') return;
  // An idea stays in the box until an interview holds it.
  if (getPersistedState().idea?.text.trim() === shown.view.idea.trim())
    persistState({ idea: undefined });
}

export function PanelPage(): JSX.Element {
  const { shown, refusal, clearRefusal, submit } = useHostConnection();
  const clearAtButton = ({ target }: MouseEvent): void => {
    if (target instanceof Element && target.closest('button, vscode-button')) clearRefusal();
  };
  const screenKey = shown && getScreenKey(shown);
  const procedure = shown?.type === 'procedure' ? shown : null;
  useLayoutEffect(() => {
    if (shown) rememberShown(shown);
  }, [screenKey, procedure?.view]);

  const view = shown?.type === 'interview' ? shown.view : null;
  const changing = shown?.type === 'interview' ? shown.changing : null;
  return (
    <main
      class="panel"
      onInput={refusal ? clearRefusal : undefined}
      onClick={refusal ? clearAtButton : undefined}
      data-surface="panel"
      data-screen={changing ? 'change' : ((view ?? procedure?.view)?.screen.at ?? shown?.type)}
      data-round={view?.screen.at === 'round' ? view.screen.number : undefined}
    >
      <StaleCitations.Provider value={view?.stale ?? []}>
        {view?.caller?.role === 'asks' ? (
          <BatchHeader view={view} caller={view.caller} />
        ) : (
          shown?.type === 'interview' && <InterviewHeader view={shown.view} model={shown.model} />
        )}
        {view && <RoundHistory view={view} />}
        {view && <OtherReplies view={view} />}
        {view && <UnsentTextWarning key={view.id} view={view} />}
        {procedure && <ProcedureProgress view={procedure.view} model={procedure.model} />}
        <ScreenContainer screenKey={screenKey}>
          {shown?.type === 'start' && (
            <StartScreen start={shown.start} model={shown.model} submit={submit} />
          )}
          {view && changing && screenKey && (
            <ChangeEditor
              key={screenKey}
              view={view}
              question={changing}
              screenKey={screenKey}
              submit={submit}
            />
          )}
          {shown?.type === 'interview' && !changing && screenKey && (
            <InterviewScreen
              key={screenKey}
              view={shown.view}
              todoLink={shown.todoLink}
              prospects={shown.prospects}
              screenKey={screenKey}
              submit={submit}
            />
          )}
          {procedure && screenKey && (
            <CurrentProcedureScreen
              key={screenKey}
              view={procedure.view}
              prospects={procedure.prospects}
              screenKey={screenKey}
              submit={submit}
            />
          )}
        </ScreenContainer>
      </StaleCitations.Provider>
      <RefusalCallout problem={refusal} />
    </main>
  );
}
