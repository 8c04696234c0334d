import { createInterview } from '../../../src/interview/create-interview';
import type { Interview } from '../../../src/interview/interview-state';
import { DEFAULT_SETTINGS, interviewRulesSchema } from '../../../src/interview/interview-settings';

export function sample(id = 'one'): Interview {
  return createInterview({
    id,
    createdAt: '2026-01-01T00:00:00.000Z',
    idea: 'add "rate" limiting | 속도 제한 🚦',
    style: 'deep',
    rules: interviewRulesSchema.parse(DEFAULT_SETTINGS),
    interviewer: { kind: 'builtin', name: 'Built-in' },
  });
}
