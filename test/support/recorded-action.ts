/** What the user does on this screen, from a line of a recording. */
export function recordedAction(screen, { action, answers = [] }) {
  const given = answers.map(({ id, options = [], text = '', delegate, defer }) => {
    const kind = delegate ? 'delegate' : defer ? 'defer' : 'answer';
    return { itemId: id, action: kind, options, text };
  });
  if (screen.at === 'round') return { type: 'answer', round: screen.number, answers: given };
  if (screen.at === 'prompt') return { type: 'choose', action };
  return { type: 'confirm', answers: given, goal: null, criteria: null };
}
