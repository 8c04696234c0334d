import type { JSX } from 'preact';
import type { InterviewView, Screen } from '../../src/interview/view';
import { stylePolicy } from '../../src/protocol';
import { Frontier } from '../grill/frontier';
import { Review } from '../review/review';
import { Done } from './done';
import { Failure, Prompt, Stopped, Waiting } from './pauses';
import { Round } from './round';
import type { ScreenProps } from './screen-props';

/** Nobody was to be asked, and something cannot be assumed. Going on asks it. */
function isBlocked({ answering, clarity, ledger }: InterviewView): boolean {
  const isOwed = ledger.some(({ group, question }) => group === 'open' && question?.required);
  return answering === 'nobody' && !clarity.scoring && isOwed;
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
        <Round {...props} screen={screen} question={question} />
      ) : (
        <Frontier {...props} screen={screen} />
      );
    }
    case 'waiting':
      return <Waiting {...props} screen={screen} />;
    case 'failure':
      return (
        <Failure
          {...props}
          screen={screen}
          retryLabel={isBlocked(props.view) ? 'Answer it' : undefined}
        />
      );
    case 'prompt':
      return <Prompt {...props} screen={screen} />;
    case 'review':
      return <Review {...props} screen={screen} />;
    case 'stopped':
      return <Stopped {...props} screen={screen} />;
    case 'done':
      return <Done {...props} screen={screen} />;
  }
}
