import { normaliseText } from '../../common/text-helpers';

export type AnswerIntent = 'stop' | 'finish' | 'delegate' | 'defer';

/** The interviewer recognises other wordings of the last two; these need no call. */
const PHRASES: Record<AnswerIntent, string[]> = {
  stop: ['stop', 'cancel', 'abort', 'quit', 'stop the interview', '중단', '그만'],
  finish: [
    ...['enough', "that's enough", 'good enough', 'enough questions', 'no more questions'],
    ...["let's go", 'build it', "let's build it", 'just build it', 'ship it', 'finish'],
    ...[
      "i'm done",
      "we're done",
      'write the spec',
      'just file it',
      'file it',
      'skip the questions',
      '충분해',
      '충분합니다',
    ],
  ],
  delegate: [
    ...['you decide', 'you choose', 'you pick', 'your call', 'your choice', 'up to you'],
    ...["it's up to you", 'no preference', 'i have no preference', 'whatever', 'either is fine'],
    ...["don't care", "i don't care", "doesn't matter", "i don't mind", 'whatever you think'],
    ...['whatever you think is best', 'no preference you decide', '알아서 해줘', '알아서 해주세요'],
  ],
  defer: [
    ...['idk', 'dunno', "don't know", "i don't know", 'i do not know', 'no idea', 'no clue'],
    ...['not sure', "i'm not sure", 'unsure', 'later', 'decide later', 'tbd'],
    ...['몰라', '몰라요', '모르겠어요', '모르겠습니다'],
  ],
};

function normalisePhrase(text: string): string {
  return normaliseText(text)
    .replace(/['.,!?…]/g, '')
    .replace(/^(ok|okay|please) | (please|thanks)$/g, '')
    .trim();
}

const INTENTS = new Map(
  (['stop', 'finish', 'delegate', 'defer'] as const).flatMap((intent) =>
    PHRASES[intent].map((phrase): [string, AnswerIntent] => [normalisePhrase(phrase), intent]),
  ),
);

/** What a text asks for when it says nothing else. "Cancel an order" is just an answer. */
export function detectIntent(text: string): AnswerIntent | undefined {
  return INTENTS.get(normalisePhrase(text));
}

const REFUSAL =
  /^(no|nope|neither|none( of (them|those))?|(no )?nothing( else| more)?|thats all|없어요|없습니다)( thank you)?$/;

/** Whether a text turns down all that was offered, and says nothing else. */
export function isRefusal(text: string): boolean {
  return REFUSAL.test(normalisePhrase(text));
}
