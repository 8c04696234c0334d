import { describe, expect, test } from 'vitest';
import { parseDecisionRequest } from '../../../src/runs/decision-requests';
import { totalDrift } from '../../../src/runs/evaluation-result';
import { getEvolutionStatus, ontologySimilarity } from '../../../src/runs/ontology-similarity';
import { suggestPersonas } from '../../../src/runs/reframe-problem';

const ontology = (...fields) => [
  {
    name: 'Task',
    type: 'core',
    relationships: [],
    fields: fields.map((field) => {
      const [name, type = 'string', description = ''] = field.split(':');
      return { name, type, description };
    }),
  },
];

describe('similarity', () => {
  test('three equal fields and one added gives 0.75', () => {
    expect(ontologySimilarity(ontology(...'abc'), ontology(...'abcd'))).toBe(0.75);
  });

  test('a name counts 0.5, its type 0.3 and its description 0.2', () => {
    expect(ontologySimilarity(ontology('a:x:one'), ontology('a:y:one'))).toBe(0.5);
    expect(ontologySimilarity(ontology('a:x:one'), ontology('a:x:two'))).toBe(0.8);
  });

  test('an evolution converges, oscillates or runs out', () => {
    const [a, b] = [ontology('a'), ontology('b')];
    const endless = Array.from({ length: 31 }, (_, index) => ontology(`f${index}`));
    expect(
      [[a, b], [a, b, b], [a, b, a], endless.slice(1), endless].map(getEvolutionStatus),
    ).toEqual(['going', 'converged', 'oscillating', 'going', 'exhausted']);
  });
});

test('drift is 0.5 goal, 0.3 constraints and 0.2 ontology', () => {
  expect(totalDrift({ goal: 0.2, constraints: 0.5, ontology: 0.25 })).toBe(0.3);
});

test.each([
  ['AA', [0, 0], []],
  ['AAA', [0, 0.2, 0.4], ['hacker', 'contrarian']],
  ['ABAB', [0, 0.5, 0, 0.5], ['simplifier', 'architect']],
  ['ABC', [0.5, 0.51, 0.5], ['researcher', 'architect']],
  ['ABC', [0.2, 0.4, 0.6], []],
])('failures %s with scores %j call for %j', (failures, scores, views) => {
  expect(
    suggestPersonas(scores.map((score, index) => ({ score, failure: failures[index] }))),
  ).toEqual(views);
});

describe('a halt', () => {
  test.each([
    'Done so far.\nNEED-DECISION: Which colour?\n- Red\n- Blue\nCLASS: visible',
    '**NEED-DECISION**\r\n**Question:** Which colour?\r\n**Options:**\r\n1. Red\r\n2. Blue\r\n**CLASS:** `visible`\r\nThanks',
    '```\nNEED-DECISION Which colour?\nOPTIONS: Red | Blue\nCLASS: Visible\n```',
  ])('is read however it is decorated (%#)', (reply) => {
    expect(parseDecisionRequest(reply)).toEqual({
      question: 'Which colour?',
      options: ['Red', 'Blue'],
      hint: 'visible',
    });
  });

  test('is not a mention of the marker', () => {
    expect(
      parseDecisionRequest('Done. I had no reason to use NEED-DECISION here.'),
    ).toBeUndefined();
  });
});
