import { isSameText, plural } from '../../common/text-helpers';
import { formatPercent } from '../../interview/clarity/ambiguity-score';
import type { Exchange, Interview, Round } from '../../interview/interview-state';
import { findItem } from '../../interview/ledger/ledger-items';
import { answerText } from '../../interview/question-schema';
import { escapeInline, joinBlocks, verbatimBlock } from '../markdown-builder';
import type { Truncator } from './size-limit';

const KIND_NOTES: Record<Round['kind'], string> = {
  question: '',
  review: '_In the review._',
  change: '_A changed answer. It replaces any earlier one._',
  'stand-in': '_Not answered by the user: adopted in their place._',
  'spec-edit': '_Edited by hand in the spec._',
  imported: '_Asked by oh-my-claudecode._',
};

function answerBlock({ answer }: Exchange, cut: Truncator): string {
  const { action, options, text } = answer;
  if (action !== 'answer' && answerText(answer) === '') {
    return `**A:** _${action === 'delegate' ? 'You decide' : 'Decide later'}_`;
  }
  const words = options.some((label) => isSameText(label, text)) ? text : answerText(answer);
  return verbatimBlock('A', cut(words));
}

function exchangeBlock(exchange: Exchange, cut: Truncator): string {
  const { itemId, question, challenge } = exchange.asked;
  const note = challenge ? `${itemId}, ${challenge}` : itemId;
  return joinBlocks(
    `**Q:** ${escapeInline(question.text)} _(${note})_`,
    answerBlock(exchange, cut),
  );
}

function ambiguityLine({ assessments }: Interview, round: Round): string {
  const assessment = assessments.find(({ through }) => through >= round.number);
  if (!assessment) return '';
  const later = assessment.through > round.number;
  const note = later ? ` (assessed together with round ${assessment.through})` : '';
  return `**Ambiguity:** ${formatPercent(assessment.ambiguity)}${note}`;
}

export function renderTranscript(interview: Interview, cut: Truncator): string {
  // What the user wrote into the file is there already.
  const isQuoted = ({ answer }: Exchange): boolean =>
    findItem(interview.items, answer.itemId)?.role !== 'in-file';
  return joinBlocks(
    `<details>\n<summary>The idea and ${plural(interview.rounds.length, 'round')}</summary>`,
    verbatimBlock(
      'Idea',
      interview.source ? 'An existing spec, whose text stands above.' : cut(interview.idea),
    ),
    ...interview.rounds.map((round) =>
      joinBlocks(
        `### Round ${round.number}`,
        KIND_NOTES[round.kind],
        round.isRelayed ? '_Relayed from an agent’s chat._' : '',
        ...round.exchanges.filter(isQuoted).map((exchange) => exchangeBlock(exchange, cut)),
        ambiguityLine(interview, round),
      ),
    ),
    '</details>',
  );
}
