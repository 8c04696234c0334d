import * as z from 'zod';
import { ProblemError } from '../../common/problem-error';
import { tryParseJson } from '../../storage/state-file';
import { escapeBlocks, escapeInline } from '../markdown-builder';
import { withRenderedBody } from '../renderer/render-derived-spec';
import { SPEC_HEADINGS } from '../spec-headings';
import type { Spec } from '../spec-types';
import { parseCriteria, plainEntry } from './parse-lines';
import { parseMarkdownSpec } from './parse-markdown-spec';
import { CRITERION_ID_PATTERN } from './spec-entry';

const prdSchema = z.object({
  project: z.string().default(''),
  description: z.string().default(''),
  userStories: z.array(
    z.object({
      id: z.string().default(''),
      title: z.string().default(''),
      description: z.string().default(''),
      acceptanceCriteria: z.array(z.string()).default([]),
    }),
  ),
});
type Story = z.infer<typeof prdSchema>['userStories'][number];

export function isRalphPrd(text: string, name: string): boolean {
  return /\.json$/i.test(name) && text.includes('"userStories"');
}

/** A story of ours is one criterion, and its title starts with that criterion's id. */
function criterionId({ title }: Story): string {
  return CRITERION_ID_PATTERN.exec(title)?.[0] ?? '';
}

export function parseRalphPrd(text: string, name: string): Spec {
  const prd = prdSchema.safeParse(tryParseJson(text)).data;
  if (!prd)
    throw new ProblemError(
      'wrong-file-type',
      `${name} is not a valid Ralph PRD.`,
      'Check its JSON, and that "userStories" is a list of stories.',
    );
  const described = parseMarkdownSpec(`## ${SPEC_HEADINGS.goal}\n\n${prd.description}`);
  const criteria = prd.userStories.flatMap((story) =>
    story.acceptanceCriteria.map((each) => plainEntry(criterionId(story) + each, 1)),
  );
  const stories = prd.userStories
    .filter((story) => criterionId(story) === '')
    .map(({ id, title, description }) => ({
      title: escapeInline(`${id} ${title}`),
      level: 0,
      markdown: escapeBlocks(description),
    }));
  return withRenderedBody({
    ...described,
    title: prd.project,
    criteria: parseCriteria(criteria),
    carried: [...described.carried, ...stories],
    leftOut: ['the branch name, and each story’s priority, notes and state'],
  });
}
