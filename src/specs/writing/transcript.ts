import type { Exchange, Interview, Round } from '../../interview/interview';
import { wordsOf } from '../../interview/question';
import { percent } from '../../interview/clarity/scoring';
import { plural, sameWords } from '../../interview/words';
import type { Cut } from './fitting';
import { blocks, inline, verbatim } from '../markdown';

const KIND_NOTES: Record<Round['kind'], string> = {
  question: '',
  review: '_In the review._',
  change: '_A changed answer. It replaces any earlier one._',
  'stand-in': '_Not answered by the user: adopted in their place._',
  'spec-edit': '_Edited by hand in the spec._',
  imported: '_Asked by oh-my-claudecode._',
};

function answerBlock({ answer }: Exchange, cut: Cut): string {
  const { action, options, text } = answer;
  if (action !== 'answer' && wordsOf(answer) === '') {
    return `**A:** _${action === 'delegate' ? 'You decide' : 'Decide later'}_`;
  }
  const words = options.some((label) => sameWords(label, text)) ? text : wordsOf(answer);
  return verbatim('A', cut(words));
}

function exchangeBlock(exchange: Exchange, cut: Cut): string {
  const { itemId, question, challenge } = exchange.asked;
  const note = challenge ? `${itemId}, ${challenge}` : itemId;
  return blocks(`**Q:** ${inline(question.text)} _(${note})_`, answerBlock(exchange, cut));
}

function ambiguityLine({ assessments }: Interview, round: Round): string {
  const assessment = assessments.find(({ through }) => through >= round.number);
  if (!assessment) return '';
  const later = assessment.through > round.number;
  const note = later ? ` (assessed together with round ${assessment.through})` : '';
  return `**Ambiguity:** ${percent(assessment.ambiguity)}${note}`;
}

export function transcript(interview: Interview, cut: Cut): string {
  return blocks(
    `<details>\n<summary>The idea and ${plural(interview.rounds.length, 'round')}</summary>`,
    verbatim('Idea', cut(interview.idea)),
    ...interview.rounds.map((round) =>
      blocks(
        `### Round ${round.number}`,
        KIND_NOTES[round.kind],
        ...round.exchanges.map((exchange) => exchangeBlock(exchange, cut)),
        ambiguityLine(interview, round),
      ),
    ),
    '</details>',
  );
}
