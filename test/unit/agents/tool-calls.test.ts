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

const CHANGE = [{ type: 'diff', path: 'a', oldText: '1\n', newText: '2\n' }];
const PATCH = '--- a\n+++ a\n@@ -1,1 +1,1 @@\n-1\n+2\n';

test.each([
  ['opencode', {}, { rawInput: { filepath: 'a', diff: '-1\n+2' } }, '-1\n+2'],
  ['Copilot', {}, { rawInput: { fileName: 'a', diff: `\ndiff --git a a\n${PATCH}` } }, PATCH],
  ['Gemini', {}, { kind: 'edit', content: CHANGE }, PATCH],
  ['Codex', { kind: 'edit', content: CHANGE }, {}, PATCH],
  [
    'an edit with more input',
    {},
    { rawInput: { filepath: 'a', diff: '', command: 'ls' } },
    '{"filepath":"a","diff":"","command":"ls"}',
  ],
  [
    'a command with a diff',
    { content: CHANGE },
    { kind: 'execute', rawInput: { command: 'ls' } },
    `{"command":"ls"}\n${PATCH}`,
  ],
])('the permission request of %s shows what would be done', (_name, announced, asked, detail) => {
  const transcript = new AgentTranscript();
  transcript.take({ sessionUpdate: 'tool_call', toolCallId: '1', title: 'tool', ...announced });
  const toolCall = { toolCallId: '1', ...asked };
  const request = { sessionId: 's', toolCall, options: [] };
  const { signal } = new AbortController();
  expect(describePermission(request, transcript.track(toolCall), signal).detail).toBe(detail);
});
