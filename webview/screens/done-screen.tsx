import type { JSX } from 'preact';
import type { InterviewView, QuickView } from '../../src/interview/view-schema';
import { PASSED_VERDICTS, stylePolicy } from '../../src/protocol';
import { formatPercentage } from '../components/format-numbers';
import { BulletList } from '../components/inline-text';
import { Button } from '../controls/button';
import { postOpenSpec, postToHost } from '../host/post-message';
import { ColdReadRow } from '../ledger/cold-read-row';
import { DeferredQuestions } from '../ledger/deferred-questions';
import { FactChecklist } from '../quick/fact-checklist';
import { TodoLinkOffer } from '../quick/todo-link';
import { BuildOptionList, BuildOptionRow, ExportButton } from './build-option-list';
import { ResultCard } from './result-card';
import type { ScreenOfKind, ScreenProps } from './screen-props';

interface Outcome {
  icon: string;
  title: string;
  text: string;
}

function factsOutcome({ facts, isFix }: QuickView): Outcome {
  if (isFix) {
    return facts.every(({ value }) => value !== null)
      ? {
          icon: 'pass',
          title: 'The question is answered',
          text: 'The edit to the spec is left unsaved, and can be undone.',
        }
      : {
          icon: 'warning',
          title: 'The question is still open',
          text: 'The spec is left as it is.',
        };
  }
  const text = 'They go back to what asked for them, so no spec is written.';
  return facts.every(({ value }) => value !== null)
    ? { icon: 'pass', title: 'The facts are gathered', text }
    : { icon: 'warning', title: 'The facts are gathered, with gaps', text };
}

function whyPassed(view: InterviewView): string {
  const { clarity } = view;
  const { gate } = stylePolicy(view);
  if (gate === 'facts') return 'Every fact that it needs is known.';
  const ambiguity = `Ambiguity is ${formatPercentage(clarity.ambiguity)}`;
  return gate === 'nothing-open'
    ? `Nothing is left open. ${ambiguity}.`
    : `${ambiguity}, against a threshold of ${formatPercentage(clarity.threshold)}.`;
}

function whyGaps(ending: ScreenOfKind<'done'>['ending']): string {
  if (ending === 'no-question') return 'Nothing was asked, so it lists what is still open.';
  if (ending === 'adopted') return 'What was decided in your place did not make everything clear.';
  const why = ending === 'round-cap' ? 'reached its last round' : 'ended';
  return `The interview ${why} before everything was clear.`;
}

function describeOutcome(
  { spec, status, ending }: ScreenOfKind<'done'>,
  view: InterviewView,
): Outcome {
  const { quick } = view;
  if (quick && !quick.writesSpec) return factsOutcome(quick);
  if (spec === null) {
    return { icon: 'pass', title: 'Nothing needs building', text: 'No spec was written.' };
  }
  if (status === 'PASSED' && view.clarity.isChecklist) {
    const text =
      'Its questions are answered. Nothing has checked that they were the right ones, or that the answers agree.';
    return { icon: 'checklist', title: PASSED_VERDICTS.checklist, text };
  }
  if (status === 'PASSED') {
    return { icon: 'pass', title: 'The spec is ready to build from', text: whyPassed(view) };
  }
  const title = `The spec is ${view.refines === null ? 'written' : 'refined'}, with gaps`;
  return { icon: 'warning', title, text: whyGaps(ending) };
}

function readWithModel(): void {
  postToHost({ type: 'read-with-model' });
}

function applyFix(): void {
  postToHost({ type: 'apply-fix' });
}

export function DoneScreen({
  view,
  screen,
  todoLink,
  prospects,
  submit,
}: ScreenProps<'done'>): JSX.Element {
  const { icon, title, text } = describeOutcome(screen, view);
  const { quick } = view;
  const listsGaps = quick?.facts.some(({ value }) => value === null);
  const isUnread = view.clarity.isChecklist;
  const isRough = prospects?.ways[0]?.id === 'refine';
  const refining = quick ? 'Refine in a deep interview' : 'Refine further';
  const refine = (): void => {
    submit({ type: 'reopen' });
  };
  const summary = (
    <>
      <p>{text}</p>
      {quick && <FactChecklist facts={quick.facts} />}
      {!listsGaps && <BulletList points={screen.caveats} />}
      {screen.spec !== null && (
        <p>
          <code>{screen.spec}</code>
        </p>
      )}
    </>
  );
  const buttons =
    screen.spec === null ? (
      <>
        {(!quick || quick.writesSpec) && <Button onPress={refine}>{refining}</Button>}
        {quick?.isFix && !listsGaps && <Button onPress={applyFix}>Put it into the spec…</Button>}
      </>
    ) : (
      <>
        {screen.ending === 'no-question' && screen.status !== 'PASSED' && (
          <Button look="primary" onPress={refine}>
            Answer the questions
          </Button>
        )}
        {isUnread && screen.ending !== 'no-question' && (
          <Button look="primary" onPress={readWithModel}>
            Have a model read the answers
          </Button>
        )}
        <Button onPress={postOpenSpec}>Open spec</Button>
        {!view.isResearch && !isRough && <ExportButton />}
      </>
    );
  return (
    <ResultCard icon={icon} title={title} submit={submit} summary={summary} buttons={buttons}>
      {screen.spec !== null && <DeferredQuestions view={view} />}
      {todoLink && <TodoLinkOffer link={todoLink} />}
      {prospects && (
        <BuildOptionList prospects={prospects}>
          {!view.isResearch && !isRough && (
            <BuildOptionRow
              icon="comment-discussion"
              name={refining}
              summary="Go back to the interview. Your answers and edits are kept."
              onPress={refine}
            />
          )}
          {!view.isResearch && !isRough && !isUnread && <ColdReadRow view={view} />}
        </BuildOptionList>
      )}
    </ResultCard>
  );
}
