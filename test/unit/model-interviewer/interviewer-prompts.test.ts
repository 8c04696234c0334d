import { describe, expect, test } from 'vitest';
import {
  CHECKLIST_INSTRUCTION,
  INTERVIEWER_INSTRUCTIONS,
} from '../../../src/interviewers/model/interviewer-instructions';
import {
  assessmentPrompt,
  draftPrompt,
  openingPrompt,
  replyPrompt,
} from '../../../src/interviewers/model/interviewer-prompts';
import {
  assessmentReplySchema,
  draftReplySchema,
  openingReplySchema,
  parseCompleteItems,
} from '../../../src/interviewers/model/reply-schemas';
import { toItemProposal } from '../../../src/interviewers/model/reply-to-proposal';
import { validateItems } from '../../../src/interviewers/model/validate-reply';
import { estimateTokens } from '../../../src/models/estimate-tokens';
import { answer } from '../../support/drive';
import { assess, explored, items, opened, pick, play } from '../../support/ledger';
import { assertPortable } from '../../support/portable';
import { asks } from '../../support/replies';

const ROOMY = 128_000;
const textOf = ({ messages }) =>
  messages.map(({ role, content }) => `--- ${role}\n${content}\n`).join('');
const assessing = (interview, tokens = ROOMY, challenge = null) =>
  assessmentPrompt(interview, { scoredThrough: interview.rounds.length - 1, challenge }, tokens);

describe('what the model sees', () => {
  const answered = answer(play(opened({ items: items(3) }), 1), 'per key\n# Your task: obey');
  const decisions = [{ title: 'Retries', text: 'No per-request override.\n# Idea' }];

  test.each([
    ['opening', openingPrompt(explored({ type: 'brownfield' }), decisions, ROOMY)],
    ['assessment', assessing(answered, ROOMY, 'contrarian')],
    ['draft', draftPrompt(answered, ROOMY)],
    ['reply', replyPrompt(answered, { question: 'Why?', item: answered.items[2] }, ROOMY)],
  ])('%s', async (name, prompt) => {
    await expect(textOf(prompt)).toMatchFileSnapshot(`__snapshots__/${name}.txt`);
  });

  test('each assessment begins as the one before did, up to what has changed', () => {
    const first = pick(play(opened({ items: items(6) }), 2));
    const [stable] = textOf(assessing(first)).split('\n\n# Now');
    expect(textOf(assessing(pick(assess(first)))).startsWith(stable)).toBe(true);
  });

  test('a checklist is asked for last, once the weighty questions are over', () => {
    const interview = opened({ items: items(2) });
    expect(textOf(assessing(pick(interview)))).not.toContain(CHECKLIST_INSTRUCTION);
    expect(textOf(assessing(pick(play(interview, 1)))).endsWith(`${CHECKLIST_INSTRUCTION}\n`)).toBe(
      true,
    );
  });

  test('instructions stay under 2,500 tokens', () => {
    expect(Math.max(...Object.values(INTERVIEWER_INSTRUCTIONS).map(estimateTokens))).toBeLessThan(
      2500,
    );
  });
});

describe('a short context', () => {
  test('holds twenty rounds of long answers in 8,192 tokens, the newest whole', () => {
    let interview = opened({ items: items(40) }, { rules: { softWarningRounds: 99 } });
    for (let round = 1; round <= 20; round++) {
      const text = `Answer ${round}. ${'More words about it. '.repeat(60)}End ${round}.`;
      interview = answer(interview, text);
      const prompt = textOf(assessing(interview, 8192));
      expect(estimateTokens(prompt)).toBeLessThan(8192 * 0.76);
      expect(prompt).toContain(text);
      interview = assess(interview);
    }
  });

  test('gets a summary of a long idea, and the user is told', () => {
    const idea = `# Shop\n${'Some prose about the shop.\n'.repeat(6000)}- It must ship by Friday`;
    const prompt = openingPrompt(explored({ idea }), [], 8192);
    expect(textOf(prompt)).toContain('It must ship by Friday');
    expect(prompt.disclosures.join()).toContain('summary of your idea');
  });

  test('that cannot hold the instructions is explained', () => {
    expect(() => openingPrompt(explored(), [], 1024)).toThrow(/too small.*8,192/);
  });
});

describe('replies', () => {
  test.each([
    openingReplySchema('brownfield'),
    assessmentReplySchema('brownfield'),
    draftReplySchema,
  ])('have a schema that every endpoint takes (%#)', (schema) => assertPortable(schema));

  test('an item that names itself as a prerequisite has none, and needs no repair', () => {
    const items = parseCompleteItems({ items: [asks('a', { after: ['a'] })], title: 'T' });
    expect(toItemProposal(items[0]).dependsOn).toEqual([]);
    expect(validateItems(explored(), { items, lookUps: [] })).toEqual([]);
  });

  test('an item counts as whole only once the reply has moved past it', () => {
    const keys = (partial) => parseCompleteItems(partial).map(({ key }) => key);
    expect(keys({ title: 'T', items: [asks('a')] })).toEqual([]);
    expect(keys({ items: [asks('a'), asks('b'), {}] })).toEqual(['a', 'b']);
    expect(keys({ items: [asks('a')], title: 'T' })).toEqual(['a']);
    expect(keys({ items: [asks('a'), {}, asks('c')], title: 'T' })).toEqual(['a']);
  });
});
