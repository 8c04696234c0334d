import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { QuestionView } from '../../src/interview/view-schema';
import { isAnswered } from '../../src/protocol';
import { formatCount, formatScore } from '../components/format-numbers';
import { Button, LinkButton } from '../controls/button';
import { Spinner } from '../controls/indicators';
import { focusedCard, SendKeyHint } from '../panel/keyboard-shortcuts';
import { Headline } from '../panel/screen-container';
import { recommendedAnswer } from '../question/answer-helpers';
import { useRoundAnswers } from '../question/use-round-answers';
import type { UnsentAnswers } from '../question/use-unsent-answers';
import { LeaveButtons, StyleSwitch } from '../screens/leave-buttons';
import type { ScreenProps } from '../screens/screen-props';
import { NumberedCard } from './numbered-card';
import { PAGE_SIZE, Pagination } from './pagination';

const QUESTION_GROUPS = [
  { name: 'Only you know', lead: 'There is no recommendation to take.', holds: isFact },
  {
    name: 'Decisions',
    lead: 'Take the recommendation, or overrule it.',
    holds: (question: QuestionView) => !isFact(question),
  },
];

function isFact(question: QuestionView): boolean {
  return question.isFact;
}

interface QuestionPageProps extends Pick<ScreenProps<'round'>, 'view'> {
  questions: QuestionView[];
  page: number;
  unsent: UnsentAnswers;
}

function QuestionPage({ view, questions, page, unsent }: QuestionPageProps): JSX.Element {
  const inSight = questions.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const sorts = QUESTION_GROUPS.filter(({ holds }) => inSight.some(holds)).map(
    ({ name, lead, holds }) => (
      <div key={name} class={holds === isFact ? 'sort sort-facts' : 'sort'}>
        <div class="sort-heading">
          <h3>{name}</h3> <span class="muted">{lead}</span>
        </div>
        {inSight.filter(holds).map((question) => (
          <NumberedCard
            key={question.id}
            view={view}
            number={questions.indexOf(question) + 1}
            question={question}
            answer={unsent.answerTo(question)}
            onChange={unsent.change}
          />
        ))}
      </div>
    ),
  );
  return <>{sorts}</>;
}

/** The question that was last gone to, whose page is shown. */
function useQuestionNavigation(first: () => number): [page: number, goTo: (index: number) => void] {
  const [target, setTarget] = useState(() => ({ index: first(), isAsked: false }));
  useLayoutEffect(() => {
    if (!target.isAsked) return;
    const title = document.querySelectorAll<HTMLElement>('.numbered h4')[target.index % PAGE_SIZE];
    title?.scrollIntoView({ block: 'start' });
    title?.focus({ preventScroll: true });
  }, [target]);
  const goTo = (index: number): void => {
    setTarget({ index, isAsked: true });
  };
  return [Math.floor(target.index / PAGE_SIZE), goTo];
}

/** The index of the first unanswered question after the one that has the focus, going round. */
function nextUnanswered(questions: QuestionView[], left: QuestionView[]): number {
  const focused = focusedCard()?.dataset.item;
  const from = questions.findIndex(({ id }) => id === focused);
  const indexes = left.map((question) => questions.indexOf(question));
  return indexes.find((index) => index > from) ?? indexes[0] ?? 0;
}

/** A round of every question that waits on no other. It is sent whole. */
export function FrontierRound(props: ScreenProps<'round'>): JSX.Element {
  const { view, screen } = props;
  const { unsent, complete, send, leave } = useRoundAnswers(props, view, () => {
    goTo(nextUnanswered(questions, left));
  });
  const questions = QUESTION_GROUPS.flatMap(({ holds }) => screen.questions.filter(holds));
  const left = questions.filter((question) => !isAnswered(unsent.answerTo(question)));
  const isBatch = view.caller?.role === 'asks';
  const firstLeft = left[0] ? questions.indexOf(left[0]) : 0;
  const [wanted, goTo] = useQuestionNavigation(() => firstLeft);
  const page = Math.min(wanted, Math.ceil(questions.length / PAGE_SIZE) - 1);
  const recommended = left.flatMap((question) => recommendedAnswer(question) ?? []);
  const acceptAll = (): void => {
    unsent.change(...recommended);
    const next = left.find((question) => question.recommended === null);
    if (next) goTo(questions.indexOf(next));
    // The button is about to be disabled. From the heading, Enter sends.
    else document.querySelector<HTMLElement>('.headline')?.focus({ preventScroll: true });
  };
  return (
    <section class="screen round frontier" aria-label={`Round ${screen.number}`}>
      <div class="round-line">
        <Headline>
          {!isBatch && `Round ${screen.number} · `}
          {formatCount(questions.length, 'question')}
        </Headline>
        {!isBatch && <span class="muted">{formatScore(view.clarity)}</span>}
        {view.clarity.scoring && <Spinner />}
        <span class="actions-end">
          <StyleSwitch view={view} leave={leave} />
        </span>
      </div>
      <QuestionPage view={view} questions={questions} page={page} unsent={unsent} />
      <Pagination page={page} total={questions.length} goTo={goTo} />
      <p class="keys">
        Number keys pick · Enter, or <SendKeyHint /> in a box, goes to the next question and then
        sends
      </p>
      <div class="actions round-bar">
        <Button look="primary" disabled={!complete} onPress={send}>
          Send
        </Button>
        <Button
          disabled={recommended.length === 0}
          hint="Fills in the recommendation wherever you have not answered"
          onPress={acceptAll}
        >
          Accept all
        </Button>
        <span role="status">
          {questions.length - left.length} of {questions.length} answered
        </span>
        {!complete && (
          <LinkButton
            onPress={() => {
              goTo(firstLeft);
            }}
          >
            Next unanswered
          </LinkButton>
        )}
        <LeaveButtons view={view} leave={leave} />
      </div>
    </section>
  );
}
