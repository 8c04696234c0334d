export const RETRIES = '.omc/specs/deep-interview-retries.md';

/** Each line that nobody decided holds the word "unchosen". */
export const RETRIES_SPEC = `# Deep Interview Spec: Retries

## Metadata

- Generated: 2026-03-02T10:00:00.000Z

## Goal

Retry requests, with an unchosen policy.

## Constraints

- A request is tried three times at most. _(D1)_
- Only GET is retried, with unchosen jitter. _(D2, D3 delegated)_
- The unchosen timeout is 5 seconds. _(D5 assumed)_
- The unchosen client is httpx. _(D6)_
- The unchosen pause is 250 ms. _(D8; details proposed)_
- An unchosen metric. _(proposed)_
- ~~An unchosen budget.~~ _(D10)_
- An unchosen rule that is wrapped
  over two lines (assumed)
- **Assumed:** an unchosen proxy
- Keep \`retry_count\` in the log (delegated to the logger).
- It works offline. _(idea)_

## Non-Goals

- A per-request override _(D4)_

## Decisions

- **D1** Attempts: Three _(the user took the recommendation in round 1)_
- **D2** Methods: GET only _(the user, in round 2: “GET, unlike D4”)_
- **D3** Jitter: unchosen _(delegated in round 2: a default, not the user's choice)_
- **D4** Can one request turn it off? → No _(the user, in round 3)_
- **D6** Client: unchosen _(seen at \`app.py:3\`)_
- **D7** Cache: unchosen _(withdrawn, from round 3)_
- **D8** Pause: Grows each time _(the user, in round 4)_
- **D9** Logging: unchosen _(adopted, not the user's choice: the usual way)_
- **D10** Budget: unchosen _(the user, in round 5)_
- **D11** The goal: as the user worded it _(the user, in round 6)_
- It works offline

### Alternatives considered

- An unchosen circuit breaker

## Technical Context

- An unchosen framework
- An unchosen runtime

## Open Questions

- **D12** Which port? Suggested, not decided: unchosen.

## Clarifications

- Is a 429 retried? → Yes, after Retry-After [gated 2026-03-04]
- Is a 503 retried? → delegated — unchosen [gated 2026-03-04]

## Assumptions

- An unchosen network.

## Interview Transcript

<details>
<summary>Rounds</summary>

## Constraints

- An unchosen line in an answer

</details>
`;

export const DECIDED_SPECS = {
  [RETRIES]: RETRIES_SPEC,
  '.omc/specs/001-loans/spec.md': `# Feature Specification: Loans

**Created**: 2025-05-01
**Out of scope**: late fees

## Clarifications

### Session 2025-05-03

- Q: Who may borrow? → A: Members

## Requirements

- **FR-001**: Loans last [NEEDS CLARIFICATION: an unchosen time]
`,
  '.omc/specs/notes.md': `Notes
=====

2\\. Restrictions
----------------

* 요청은 분당 100개로 제한한다
* Les données restent en Europe

### Key decisions

| Topic | Choice |
| --- | --- |
| Queue | SQS |
| Region | unchosen (assumed) |
`,
};
