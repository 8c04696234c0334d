import { expect, test } from 'vitest';
import { AgentTranscript } from '../../../src/agents/agent-activity';
import { describePermission } from '../../../src/agents/agent-permissions';

test.each([
  ['read', 'src/sum.js', 'Read src/sum.js'],
  ['edit', 'C:\\My Work\\Makefile', 'Edit C:\\My Work\\Makefile'],
  ['edit', 'Write src/sum.js', 'Write src/sum.js'],
  ['execute', './build.sh', './build.sh'],
])('a tool of kind %s titled %s is shown as %s', (kind, title, shown) => {
  const transcript = new AgentTranscript();
  transcript.take({ sessionUpdate: 'tool_call', toolCallId: '1', title: 'tool', kind });
  const update = { sessionUpdate: 'tool_call_update', toolCallId: '1', title };
  expect(transcript.take(update)).toMatchObject({ title: shown });
});

test.each([
  [{ filepath: 'a', diff: '-1\n+2' }, '-1\n+2'],
  [{ filepath: 'a', diff: '', command: 'ls' }, '{"filepath":"a","diff":"","command":"ls"}'],
])('a permission for %j shows %j', (rawInput, detail) => {
  const request = { sessionId: 's', toolCall: { toolCallId: '1', rawInput }, options: [] };
  expect(describePermission(request, 'Edit a', new AbortController().signal).detail).toBe(detail);
});
