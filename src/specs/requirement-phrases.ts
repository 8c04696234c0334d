// Spec Kit, Kiro and OpenSpec want every requirement to say SHALL or MUST, and have no place for a
// constraint. We put a fixed phrase before the author's words, and take it off again when reading.

const VERBS = { criteria: 'meet', constraints: 'keep to', goal: 'achieve' } as const;
export type RequirementKind = keyof typeof VERBS;

export const REQUIREMENT_PHRASE = /^the system (?:SHALL|MUST) (meet|keep to|achieve) this: /i;

export function requirementPhrase(kind: RequirementKind, subject = 'The system SHALL'): string {
  return `${subject} ${VERBS[kind]} this:`;
}

export function kindOfPhrase(text: string): RequirementKind | undefined {
  const verb = REQUIREMENT_PHRASE.exec(text)?.[1]?.toLowerCase();
  return (['criteria', 'constraints', 'goal'] as const).find((kind) => VERBS[kind] === verb);
}
