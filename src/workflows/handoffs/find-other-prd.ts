import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { MAX_BYTES } from '../../common/limits';
import { OMC_STATE_FOLDER, RALPH_PRD_FILE } from '../../common/omc-paths';
import { lineText } from '../../specs/format-lines';
import type { Spec } from '../../specs/spec-types';
import { tryParseJson } from '../../storage/state-file';
import type { Project } from '../project';

/** oh-my-claudecode takes the first of these that exists. */
const PLACES = ['prd.json', RALPH_PRD_FILE, `${OMC_STATE_FOLDER}/prd.json`];

const storiesSchema = z.object({
  userStories: z.array(z.object({ acceptanceCriteria: z.array(z.string()) })),
});

/** The PRD that oh-my-claudecode would start from, unless it holds just this spec's criteria. */
export async function findOtherPrd({ files }: Project, spec?: Spec): Promise<string | undefined> {
  for (const path of PLACES) {
    if (await files.isAbsent(path)) continue;
    const text = await files.read(path, MAX_BYTES.spec).catch(() => undefined);
    const stories = storiesSchema.safeParse(tryParseJson(text ?? '')).data?.userStories;
    const listed = stories?.flatMap(({ acceptanceCriteria }) => acceptanceCriteria);
    const wanted = spec?.criteria.map((line) => lineText(line));
    return listed && isDeepStrictEqual(listed, wanted) ? undefined : path;
  }
  return undefined;
}
