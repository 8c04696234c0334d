import type { Interview } from '../interview-state';

/** The questions that were put off, as a message to send to someone who knows. Empty with none. */
export function formatColleagueMessage({ title, items }: Interview): string {
  const questions = items
    .filter((item) => item.status === 'deferred')
    .map(({ question }, index) => {
      const options = question.options.map(({ label }) => label).join(' / ');
      return [
        `${index + 1}. ${question.text}`,
        options && `   Options: ${options}`,
        question.why && `   Why it matters: ${question.why}`,
      ]
        .filter((line) => line !== '')
        .join('\n');
    });
  if (questions.length === 0) return '';
  return [`I am writing a spec for "${title}", and need your help with this:`, ...questions].join(
    '\n\n',
  );
}
