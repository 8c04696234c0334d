import type { JSX } from 'preact';
import type { InterviewView, QuickView } from '../../src/interview/view';
import { stylePolicy } from '../../src/protocol';
import { Button } from '../controls/button';
import { openSpec } from '../host/editor';
import { ColdRead } from '../ledger/cold-read';
import { Deferred } from '../ledger/deferred';
import { percent } from '../parts/figures';
import { Points } from '../parts/prose';
import { Checklist } from '../quick/checklist';
import { TodoLinkOffer } from '../quick/todo-link';
import { EndingCard } from './ending';
import type { ScreenAt, ScreenProps } from './screen-props';
import { ExportButton, WayRow, Ways } from './ways';

interface Outcome {
  icon: string;
  title: string;
  text: string;
}

function factsOutcome({ facts }: QuickView): Outcome {
  const text = 'They go back to what asked for them, so no spec is written.';
  return facts.every(({ value }) => value !== null)
    ? { icon: 'pass', title: 'The facts are gathered', text }
    : { icon: 'warning', title: 'The facts are gathered, with gaps', text };
}

function whyPassed(view: InterviewView): string {
  const { clarity } = view;
  const { gate } = stylePolicy(view);
  if (gate === 'facts') return 'Every fact that it needs is known.';
  const ambiguity = `Ambiguity is ${percent(clarity.ambiguity)}`;
  return gate === 'nothing-open'
    ? `Nothing is left open. ${ambiguity}.`
    : `${ambiguity}, against a threshold of ${percent(clarity.threshold)}.`;
}

function whyGaps(ending: ScreenAt<'done'>['ending']): string {
  if (ending === 'no-question') return 'Nothing was asked, so it lists what is still open.';
  if (ending === 'adopted') return 'What was decided in your place did not make everything clear.';
  const why = ending === 'round-cap' ? 'reached its last round' : 'ended';
  return `The interview ${why} before everything was clear.`;
}

function outcomeOf({ spec, status, ending }: ScreenAt<'done'>, view: InterviewView): Outcome {
  const { quick } = view;
  if (quick && !quick.writesSpec) return factsOutcome(quick);
  if (spec === null) {
    return { icon: 'pass', title: 'Nothing needs building', text: 'No spec was written.' };
  }
  if (status === 'PASSED') {
    return { icon: 'pass', title: 'The spec is ready to build from', text: whyPassed(view) };
  }
  return { icon: 'warning', title: 'The spec is written, with gaps', text: whyGaps(ending) };
}

export function Done({
  view,
  screen,
  todoLink,
  prospects,
  submit,
}: ScreenProps<'done'>): JSX.Element {
  const { icon, title, text } = outcomeOf(screen, view);
  const { quick } = view;
  const listsGaps = quick?.facts.some(({ value }) => value === null);
  const refining = quick ? 'Refine in a deep interview' : 'Refine further';
  const refine = (): void => {
    submit({ type: 'reopen' });
  };
  const summary = (
    <>
      <p>{text}</p>
      {quick && <Checklist facts={quick.facts} />}
      {!listsGaps && <Points points={screen.caveats} />}
      {screen.spec !== null && (
        <p>
          <code>{screen.spec}</code>
        </p>
      )}
    </>
  );
  const buttons =
    screen.spec === null ? (
      (!quick || quick.writesSpec) && <Button onPress={refine}>{refining}</Button>
    ) : (
      <>
        {screen.ending === 'no-question' && screen.status !== 'PASSED' && (
          <Button look="primary" onPress={refine}>
            Answer the questions
          </Button>
        )}
        <Button onPress={openSpec}>Open spec</Button>
        {!view.isResearch && <ExportButton />}
      </>
    );
  return (
    <EndingCard icon={icon} title={title} submit={submit} summary={summary} buttons={buttons}>
      {screen.spec !== null && <Deferred view={view} />}
      {todoLink && <TodoLinkOffer link={todoLink} />}
      {prospects && (
        <Ways prospects={prospects}>
          {!view.isResearch && (
            <WayRow
              icon="comment-discussion"
              name={refining}
              summary="Go back to the interview. Your answers and edits are kept."
              onPress={refine}
            />
          )}
          {!view.isResearch && <ColdRead view={view} />}
        </Ways>
      )}
    </EndingCard>
  );
}
