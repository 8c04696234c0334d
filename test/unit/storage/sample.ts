import { begin } from '../../../src/interview/begin';
import type { Interview } from '../../../src/interview/interview';
import { DEFAULT_SETTINGS, rulesSchema } from '../../../src/interview/settings';

export function sample(id = 'one'): Interview {
  return begin({
    id,
    createdAt: '2026-01-01T00:00:00.000Z',
    idea: 'add "rate" limiting | 속도 제한 🚦',
    style: 'deep',
    rules: rulesSchema.parse(DEFAULT_SETTINGS),
    interviewer: { kind: 'builtin', name: 'Built-in' },
  });
}
