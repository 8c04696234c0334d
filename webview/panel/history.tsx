import type { JSX } from 'preact';
import type { Answer } from '../../src/interview/question';
import type { InterviewView } from '../../src/interview/view';
import { ChangeLink } from '../ledger/change-link';
import { count, percent } from '../parts/figures';
import { Fold } from '../parts/fold';
import { Prose } from '../parts/prose';
import { wordsOf } from '../question/answers';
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

function answerIn({ kind }: PastRound, answer: Answer): string {
  return kind === 'stand-in' ? `Adopted: ${answer.text}` : wordsOf(answer);
}

function nameOf({ view, round }: RoundProps): string {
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
            <Prose text={question} />
          </dt>
          <dd>
            <Prose text={answerIn(round, answer)} />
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
        <Prose text={only?.question ?? nameOf({ view, round })} />
      </span>
      <span class="past-answer" dir="auto">
        <Prose
          text={only ? answerIn(round, only.answer) : count(round.exchanges.length, 'answer')}
        />
      </span>
      {!view.quick && (
        <span class="past-score" title="Ambiguity after this round">
          {round.report && percent(round.report.ambiguity)}
        </span>
      )}
    </>
  );
  return (
    <Fold class="past" summary={summary}>
      <Exchanges view={view} round={round} />
      {round.report && <ScoreTable report={round.report} />}
    </Fold>
  );
}

export function History({ view }: { view: InterviewView }): JSX.Element | null {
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
        <Fold class="older" summary={count(tucked, 'earlier round')}>
          {folded.slice(0, tucked)}
        </Fold>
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
