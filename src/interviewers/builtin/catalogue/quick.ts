import type { NeededFact } from '../../../interview/styles/quick/modes';

/** The first that matches gives the mode. */
export const MODE_CUES = [
  {
    mode: 'refactor',
    cue: /\b(refactor|rename|extract|clean ?up|dedup\w*|simplify|inline|split|move|hack)\b/i,
  },
  {
    mode: 'bug',
    cue: /\b(fix\w*|bug|crash\w*|broken|breaks|fails?|wrong|throws|leaks?|hangs?|race)\b/i,
  },
  { mode: 'new', cue: /\b(from scratch|(build|create|write) an? new|does not exist yet)\b/i },
];

const RESULT = String.raw`(?:\d|["'\`“]|\b(?:null|true|false|empty)\b)`;

/** A sentence of the idea that matches states the fact. They err toward asking. */
export const FACT_CUES: Partial<Record<string, RegExp>> = {
  symptom:
    /^(?=.*\b(crashes|throws|fails|hangs|returns|shows|prints|gives|gets)\b)(?=.*\b(when|if|with|on|for)\b)(?!.*\bshould\b)/i,
  scope: /\b(only|just) (change|fix|touch)\b|\b(change|fix|touch) only\b/i,
  outcome: new RegExp(String.raw`^(?=(?:\S+\s+){7})(?=.*\b(should|so that)\b)(?=.*${RESULT})`, 'i'),
  boundary:
    /\b(without (breaking|changing)|must (keep|stay|still|not change)|stays? (the same|unchanged))\b/i,
  success: new RegExp(
    String.raw`\b(done when|should (return|give|show|print|get|respond|be))\b.*${RESULT}`,
    'i',
  ),
  target: /`[^`]+`|\b[\w/-]+\.[a-z]{1,4}\b|\b[a-z]+[A-Z]\w+/,
  change: /\b(rename|extract|split|move|replace|merge)\b.+\b(to|into|with)\b/i,
};

/** A remedy named with no word on what it is for. */
export const GUESSED_FIX =
  /^(?!.*\b(because|so that|when|since|to avoid|to stop)\b)(\w+: )?(add|use|put|increase|bump)\b.*\b(cache|retry|retries|timeout|sleep|lock|mutex|index)\b/is;

interface Confusion {
  applies: (fact: NeededFact, text: string, isVague: boolean) => boolean;
  note: string;
}

export const CONFUSIONS: Confusion[] = [
  {
    applies: ({ id }, text) =>
      id === 'symptom' &&
      /^(we should |just )?(add|use|switch|replace|change)\b/i.test(text.trim()),
    note: 'That is a fix, and a fix can miss the problem. What goes wrong is what someone would see, whichever way it is mended.',
  },
  {
    applies: ({ id }, text) =>
      id === 'symptom' && /\b(i think|i guess|probably|must be|might be)\b/i.test(text),
    note: 'That is a guess at the cause. An observation is what you did and what you saw, and a builder can repeat it.',
  },
  {
    applies: ({ sort }, text) =>
      sort === 'scope' && /\b(everything|whole|entire|rewrite|redesign)\b/i.test(text),
    note: 'That is where you would like it to end up. Scope is the smallest change that would already help.',
  },
  {
    applies: ({ sort }, _text, isVague) => sort === 'success' && isVague,
    note: 'That is a wish: two people could disagree on whether it is met. A criterion names an input and the result, so that a test can decide.',
  },
];
