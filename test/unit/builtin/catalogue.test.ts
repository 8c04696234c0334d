import { describe, expect, it } from 'vitest';
import { MAX_OPTIONS } from '../../../src/interview/question';
import { records } from '../../../src/interviewers/builtin/catalogue/fields/records';
import {
  CAPABILITIES,
  FIELDS,
  findConcern,
  findTopic,
  KINDS,
} from '../../../src/interviewers/builtin/catalogue/topics';

const fields = [...FIELDS, records];
const topics = [...KINDS, ...CAPABILITIES, ...fields];
const concerns = [...new Set(topics.flatMap((topic) => topic.concerns))];
const wordings = [
  ...concerns,
  ...fields.flatMap((field) => Object.values(field.wordings)),
  ...topics.flatMap((topic) => [topic.awkward ?? [], topic.doubt ?? []].flat()),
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

  it('lets a field reword or leave out only concerns that exist', () => {
    const ids = fields.flatMap((field) => [
      ...Object.keys(field.wordings),
      ...(field.without ?? []),
    ]);
    expect(ids.filter((id) => !findConcern(id))).toEqual([]);
  });

  it('never puts "a" before the subject, which may start with a vowel', () => {
    expect(JSON.stringify(wordings).match(/\ban? \{thing.{20}/gi)).toBeNull();
  });
});
