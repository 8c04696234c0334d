import type { JSX } from 'preact';
import type { InterviewView, Screen } from '../../src/interview/view-schema';
import { stylePolicy } from '../../src/protocol';
import { BatchDone } from '../agents/question-batch';
import { FrontierRound } from '../grill/frontier-round';
import { ReviewScreen } from '../review/review-screen';
import { DoneScreen } from './done-screen';
import { MissingSpecScreen } from './missing-spec-screen';
import { RoundScreen } from './round-screen';
import type { ScreenProps } from './screen-props';
import { FailureScreen, PromptScreen, StoppedScreen, WaitingScreen } from './status-screens';

/** Nobody was to be asked, and something cannot be assumed. Going on asks it. */
function isBlocked({ answering, clarity, ledger }: InterviewView): boolean {
  const hasOpenRequired = ledger.some(
    ({ group, question }) => group === 'open' && question?.required,
  );
  return answering === 'nobody' && !clarity.scoring && hasOpenRequired;
}

function retryLabel(view: InterviewView): string | undefined {
  if (view.caller?.role === 'leads') return 'Go on without it';
  return isBlocked(view) ? 'Answer it' : undefined;
}

export function InterviewScreen(props: Omit<ScreenProps<Screen['at']>, 'screen'>): JSX.Element {
  const { screen } = props.view;
  switch (screen.at) {
    case 'round': {
      const [question] = screen.questions;
      const isAlone =
        question &&
        screen.questions.length === 1 &&
        stylePolicy(props.view).asks !== 'whole-frontier';
      return isAlone ? (
        <RoundScreen {...props} screen={screen} question={question} />
      ) : (
        <FrontierRound {...props} screen={screen} />
      );
    }
    case 'waiting':
      return (
        <WaitingScreen {...props} screen={screen} onlyStops={props.view.caller?.role === 'leads'} />
      );
    case 'failure':
      return <FailureScreen {...props} screen={screen} retryLabel={retryLabel(props.view)} />;
    case 'prompt':
      return <PromptScreen {...props} screen={screen} />;
    case 'review':
      return <ReviewScreen {...props} screen={screen} />;
    case 'stopped':
      return <StoppedScreen {...props} screen={screen} />;
    case 'done':
      if (props.view.isSpecMissing) return <MissingSpecScreen {...props} screen={screen} />;
      return props.view.caller?.role === 'asks' ? (
        <BatchDone {...props} screen={screen} />
      ) : (
        <DoneScreen {...props} screen={screen} />
      );
  }
}
