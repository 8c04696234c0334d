export const SPEC = '.omc/specs/deep-interview-share.md';
export const AWKWARD = `-fix "a b" it's $(echo hi) \`x\` $& %PATH% {prompt} \\`;

export function specText({
  id = 'one',
  status = 'PASSED',
  ending = 'confirmed',
  score = 'Final Ambiguity Score: 12%',
  open = '',
} = {}) {
  return `# Deep Interview Spec: Share

## Metadata

- Interview ID: ${id}
- ${score}
- Status: ${status}
- Ending: ${ending}

## Goal

Share a note by link.

## Acceptance Criteria

- [ ] AC1 The link opens the note.
${open && `\n## Open Questions\n\n- ${open}\n`}`;
}
