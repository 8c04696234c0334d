import type { JSX } from 'preact';
import type { Answer } from '../../src/interview/question-schema';
import type { InterviewView } from '../../src/interview/view-schema';
import { Collapsible } from '../components/collapsible';
import { formatCount, formatPercentage, formatScore } from '../components/format-numbers';
import { InlineText } from '../components/inline-text';
import { ChangeLink } from '../ledger/change-link';
import { answerSummary } from '../question/answer-helpers';
import { ScoreTable } from './score-table';

type PastRound = InterviewView['rounds'][number];

/** Rounds before these fold into one line, so that the question stays in sight. */
const RECENT_ROUNDS = 3;

const KIND_NAMES = {
  review: 'Answers in the review',
  change: 'Changed answers',
  'stand-in': 'Decided in your place',
  'spec-edit': 'Your edits to the spec',
  imported: 'Imported answers',
} as const;

interface RoundProps {
  view: InterviewView;
  round: PastRound;
}

function describeAnswer({ kind }: PastRound, answer: Answer): string {
  return kind === 'stand-in' ? `Adopted: ${answer.text}` : answerSummary(answer);
}

function roundTitle({ view, round }: RoundProps): string {
  if (round.kind !== 'question') return KIND_NAMES[round.kind];
  const asked = new Set(round.exchanges.map(({ answer }) => answer.itemId));
  return view.ledger.flatMap(({ id, title }) => (asked.has(id) ? title : [])).join(', ');
}

function Exchanges({ view, round }: RoundProps): JSX.Element {
  return (
    <dl class="exchanges">
      {round.exchanges.map(({ question, answer }, index) => (
        <div key={index}>
          <dt>
            <InlineText text={question} />
          </dt>
          <dd>
            <InlineText text={describeAnswer(round, answer)} />
            <ChangeLink view={view} itemId={answer.itemId} answered={answer.action !== 'defer'} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function FoldedRound({ view, round }: RoundProps): JSX.Element {
  const only = round.exchanges.length === 1 ? round.exchanges[0] : undefined;
  const summary = (
    <>
      <span class="past-number">
        <span class="unseen">Round </span>
        {round.number}
      </span>
      <span class="past-question">
        <InlineText text={only?.question ?? roundTitle({ view, round })} />
      </span>
      <span class="past-answer" dir="auto">
        <InlineText
          text={
            only
              ? describeAnswer(round, only.answer)
              : formatCount(round.exchanges.length, 'answer')
          }
        />
      </span>
      {!view.quick && (
        <span
          class="past-score"
          title={round.report ? `${formatScore(round.report)} after this round` : undefined}
        >
          {round.report && formatPercentage(round.report.ambiguity)}
        </span>
      )}
    </>
  );
  return (
    <Collapsible class="past" summary={summary}>
      <Exchanges view={view} round={round} />
      {round.report && <ScoreTable report={round.report} />}
    </Collapsible>
  );
}

export function RoundHistory({ view }: { view: InterviewView }): JSX.Element | null {
  if (view.rounds.length === 0) return null;
  const { at } = view.screen;
  const justGiven = at === 'waiting' || at === 'failure' ? view.rounds.at(-1) : undefined;
  const rounds = justGiven ? view.rounds.slice(0, -1) : view.rounds;
  const inSight = at === 'review' || at === 'done' ? 0 : RECENT_ROUNDS;
  const tucked = rounds.length > inSight + 1 ? rounds.length - inSight : 0;
  const folded = rounds.map((round) => (
    <FoldedRound key={round.number} view={view} round={round} />
  ));
  return (
    <section class="history" aria-label="Earlier rounds">
      {tucked > 0 && (
        <Collapsible class="older" summary={formatCount(tucked, 'earlier round')}>
          {folded.slice(0, tucked)}
        </Collapsible>
      )}
      {folded.slice(tucked)}
      {justGiven && (
        <div class="just-given">
          <Exchanges view={view} round={justGiven} />
        </div>
      )}
    </section>
  );
}
