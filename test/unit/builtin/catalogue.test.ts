import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MAX_OPTIONS } from '../../../src/interview/question-schema';
import { DEFAULT_QUICK_MODES } from '../../../src/interview/styles/quick/quick-modes';
import {
  catalogueConcernSchema,
  regExpSchema,
  topicSchemas,
} from '../../../src/interviewers/builtin/catalogue/catalogue-schema';
import {
  CAPABILITIES,
  findConcern,
  findTopic,
  kindById,
  WORK_KINDS,
} from '../../../src/interviewers/builtin/catalogue/load-catalogue';
import {
  KIND_HINTS,
  PATTERNS,
  QUICK_CUES,
  TRANSLATIONS,
} from '../../../src/interviewers/builtin/catalogue/load-phrases';
import { FEATURE_LIST_CONCERNS } from '../../../src/interviewers/builtin/challenge-questions';

const DATA = new URL('../../../src/interviewers/builtin/data/', import.meta.url);
const readData = (file) => JSON.parse(readFileSync(new URL(file, DATA), 'utf8'));
const topics = [...WORK_KINDS, ...CAPABILITIES];
const concerns = [...new Set(topics.flatMap((topic) => topic.concerns))];
const wordings = [
  ...concerns,
  ...topics.flatMap((topic) => [topic.awkward ?? [], topic.contrarian ?? []].flat()),
];
const repeats = (values) => values.filter((value, index) => values.indexOf(value) !== index);

describe('the catalogue', () => {
  it('gives each topic and concern its own id, and each concern its own question', () => {
    expect(repeats(topics.map(({ id }) => id))).toEqual([]);
    expect(repeats(concerns.map(({ id }) => id))).toEqual([]);
    expect(repeats(concerns.map(({ ask }) => ask))).toEqual([]);
  });

  it('offers distinct options that fit a question, each with a whole sentence', () => {
    for (const { ask, choices } of wordings) {
      expect(choices.length, ask).toBeLessThanOrEqual(MAX_OPTIONS);
      expect(repeats(choices.map(({ label }) => label)), ask).toEqual([]);
      for (const { label, sentence } of choices) {
        expect(label).not.toContain('{');
        expect(sentence).toMatch(/^[A-Z\d].*\.$/);
      }
    }
  });

  it('has a default for every decision', () => {
    expect(concerns.filter(({ userFact, choices }) => !userFact && choices.length < 2)).toEqual([]);
  });

  it('raises only topics that exist', () => {
    const raised = concerns.flatMap(({ choices }) => choices.flatMap(({ raises }) => raises ?? []));
    expect(raised.filter((id) => !findTopic(id))).toEqual([]);
  });

  it('loads every topic file', () => {
    const written = ['kinds', 'capabilities'].flatMap((folder) =>
      readdirSync(new URL(folder, DATA)).flatMap((file) => readData(`${folder}/${file}`)),
    );
    expect(topics.map(({ id }) => id).sort()).toEqual(written.map(({ id }) => id).sort());
  });

  it('uses every shared concern, and has those that the code names', () => {
    const shared = readData('shared-concerns.json').map(({ id }) => id);
    const named = [...shared, ...FEATURE_LIST_CONCERNS, 'ui.finding'];
    expect(named.filter((id) => !findConcern(id))).toEqual([]);
  });

  it('hints only at kinds that exist', () => {
    for (const { kind } of KIND_HINTS) expect(kindById(kind).id).toBe(kind);
  });

  it('has quick cues only for modes and facts that exist', () => {
    const facts = DEFAULT_QUICK_MODES.flatMap((mode) => mode.facts);
    const { modes, confusions } = QUICK_CUES;
    for (const { mode } of modes) expect(DEFAULT_QUICK_MODES.map(({ id }) => id)).toContain(mode);
    for (const id of Object.keys(QUICK_CUES.facts)) expect(facts.map((f) => f.id)).toContain(id);
    for (const { factId, sort, note } of confusions) {
      expect(
        facts.some((fact) => fact.id === factId || fact.sort === sort),
        note,
      ).toBe(true);
    }
  });

  it('compiles every pattern, and none matches an empty text', () => {
    const patterns = [
      ...Object.values(PATTERNS).filter((pattern) => pattern !== PATTERNS.titleLeadIn),
      ...[...topics, ...KIND_HINTS].map(({ cue }) => cue),
      ...concerns.flatMap(({ answeredBy }) => answeredBy ?? []),
      ...TRANSLATIONS.map(({ pattern }) => pattern),
    ];
    expect(patterns.filter((pattern) => pattern.test(''))).toEqual([]);
  });

  it('never puts "a" before the subject, which may start with a vowel', () => {
    expect(JSON.stringify(wordings).match(/\ban? \{thing.{20}/gi)).toBeNull();
  });
});

describe('the schema', () => {
  it.each(['shop', '/\bshop/i', '/(shop/i'])('refuses the pattern %j', (pattern) => {
    expect(() => regExpSchema.parse(pattern)).toThrow();
  });

  it('refuses a misspelt key', () => {
    const { stack } = readData('standard-concerns.json');
    expect(() => catalogueConcernSchema.parse({ ...stack, allways: true })).toThrow(/allways/);
  });

  it('refuses the id of a concern that is not shared', () => {
    const topic = { id: 'a', name: 'A', cue: '/a/i', concerns: ['missing'] };
    expect(() => topicSchemas([]).topic.parse(topic)).toThrow(/Not a shared id/);
  });
});
