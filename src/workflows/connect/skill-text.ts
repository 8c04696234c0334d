/**
 * A prompt. An agent always sees the description, and reads the rest only when that fits its task,
 * so the description says when to act.
 */
export const SKILL_TEXT = `---
name: deep-interview
description: Ask the user instead of guessing. Use before building a request that leaves open a visible choice, a public name or scope, and when the user says "interview me".
---

Use the tools of the deep-interview MCP server.

Before you build, read the code and call \`find_decisions\`. Keep to what was decided, and ask if the request conflicts with it.

Call \`ask_user\` when any of these is still open:

- something the user would see: placement, wording, order, what a click does
- a public name: a command, flag, route, field or file
- scope

Send all your questions in one call, with concrete options. If you are building a spec, pass its path as \`spec\`; the answers are written there for you.

Decide internals yourself. If the request is fully specified, ask nothing and build it.

When the user says "interview me", call \`start_interview\` with their idea in their own words.

Always do what \`next\` in a result says. While the status is \`waiting\`, call \`wait\` again. Never answer for the user.
`;
