import { describe, expect, test } from 'vitest';
import { gateBlockers, isGateOpen } from '../../../src/interview/clarity/clarity-gate';
import { scoreFromLedger } from '../../../src/interview/clarity/ledger-scores';
import {
  describeOntology,
  ontologyStability,
  takeOntologySnapshot,
} from '../../../src/interview/clarity/entity-ontology';
import { computeAmbiguity } from '../../../src/interview/clarity/ambiguity-score';
import { apply } from '../../support/drive';
import { assess, item, opened, pick, scores } from '../../support/ledger';

describe('ambiguity', () => {
  test('greenfield 0.9, 0.8, 0.7 gives 0.19', () => {
    expect(computeAmbiguity(scores(0.9, 0.8, 0.7), 'greenfield')).toBe(0.19);
  });

  test('brownfield with all at 0.8 gives exactly 0.2, which opens the gate', () => {
    expect(computeAmbiguity(scores(0.8), 'brownfield')).toBe(0.2);
    expect(isGateOpen(opened({ scores: scores(0.8) }, { type: 'brownfield' }))).toBe(true);
  });

  test('with no model, a score is the settled share, high impact counting double', () => {
    const ledger = [item('a'), item('b', { impact: 'low' }), item('c')];
    const { items } = pick(opened({ items: ledger }));
    expect(scoreFromLedger(items, 'greenfield').goal).toMatchObject({ score: 0.4, gap: 'b; c' });
  });

  test.each([1.2, -0.1, NaN])('a score of %s is refused, not clamped', (score) => {
    expect(() => opened({ scores: scores(score) })).toThrow(/no score from 0 to 1/);
  });

  test('flipping the project type asks for new scores and shuts the gate meanwhile', () => {
    const flipped = apply(opened({ scores: scores(0.9, 0.9, 0.9, 0) }), {
      type: 'set-project-type',
      projectType: 'brownfield',
    });
    expect(isGateOpen(flipped)).toBe(false);
    const again = assess(flipped, { scores: scores(0.9, 0.9, 0.9, 0) });
    expect(again.assessments.map(({ ambiguity }) => ambiguity)).toEqual([0.235]);
  });
});

describe('the gate', () => {
  test('goal 1, constraints 1, criteria 0.4 gives 0.18 and stays shut', () => {
    const interview = opened({ scores: scores(1, 1, 0.4) });
    expect(interview.assessments[0].ambiguity).toBe(0.18);
    expect(gateBlockers(interview)).toEqual(['Success criteria is at 40%, and needs 60%.']);
  });

  test('a high-impact item holds it whatever the scores, and a low-impact one does not', () => {
    expect(isGateOpen(opened({ scores: scores(1), items: [item('a')] }))).toBe(false);
    const low = opened({ scores: scores(1), items: [item('a', { impact: 'low' })] });
    expect(isGateOpen(low)).toBe(true);
  });

  test('it never opens on a stale score', () => {
    const answered = pick(opened({ scores: scores(1), items: [item('a')] }));
    expect(isGateOpen(answered)).toBe(false);
    expect(isGateOpen(assess(answered, { scores: scores(1) }))).toBe(true);
  });
});

describe('ontology', () => {
  const entity = (name, fields = [], type = 'core') => ({
    name,
    type,
    fields: fields.map((field) => ({ name: field, type: '', description: '' })),
    relationships: [],
  });
  const after = (before, now) => takeOntologySnapshot(now, takeOntologySnapshot(before, undefined));
  const three = ['User', 'Task', 'Project'].map((name) => entity(name));

  test('User, Task, Project, then Tag added, gives 75%', () => {
    expect(ontologyStability(after(three, [...three, entity('Tag')]))).toBe(0.75);
  });

  test('stability does not apply in the first round or with no entities', () => {
    expect(ontologyStability(takeOntologySnapshot(three, undefined))).toBeNull();
    expect(ontologyStability(after(three, []))).toBeNull();
  });

  test('a rename needs the same type and more than half of the fields', () => {
    const task = [entity('Task', ['a', 'b', 'c'])];
    const changed = (other) => after(task, [other]).matching.changed;
    expect(changed(entity('Todo', ['a', 'b']))).toEqual([{ from: 'Task', to: 'Todo' }]);
    expect(changed(entity('Todo', ['a', 'b', 'd']))).toEqual([]);
    expect(changed(entity('Todo', ['a', 'b', 'c'], 'external'))).toEqual([]);
  });

  test('renames are matched one to one', () => {
    const twins = [entity('Todo', ['a']), entity('Chore', ['a'])];
    expect(after([entity('Task', ['a'])], twins).matching).toMatchObject({
      changed: [{ from: 'Task', to: 'Todo' }],
      added: ['Chore'],
    });
  });

  test('it says so when two rounds agree', () => {
    expect(describeOntology(after(three, three))).toContain('two rounds in a row agree');
  });
});
