import type { KeptRead } from '../interview/workspace-context';
import type { Spec } from '../specs/spec-types';
import { checkCitation } from '../workspace/check-citation';
import type { Workspace } from '../workspace/workspace-reader';

const MAX_PLACES = 60;
/** A path with an extension, perhaps its lines, and perhaps the quote that our own specs add. */
const PLACE =
  /(?<![^\s`"'(])([^\s`"'(),:#]{1,200}\.[a-z]\w*)(?:(?::|#L)(\d{1,7})(?:-L?(\d{1,7}))?(?:`: `([^`\n]+?)…?`)?)?/gi;

/**
 * The lines that a spec cites, and then the files that it only names. A quoted line is followed to
 * where it is now. Words that merely look like paths are left for the reader to skip.
 */
export async function findCitedCode({ body }: Spec, workspace: Workspace): Promise<KeptRead[]> {
  const places = [...new Map([...body.matchAll(PLACE)].map((each) => [each[0], each])).values()];
  const withLines = places.filter(([, , line]) => line !== undefined);
  const named = places.filter(([, , line]) => line === undefined);
  return Promise.all(
    [...withLines, ...named].slice(0, MAX_PLACES).map(async ([, path = '', from, to, quote]) => {
      const line = Number(from ?? 0);
      const moved = quote ? await checkCitation(workspace, { path, line, quote }) : undefined;
      return { path, from: moved?.line ?? line, to: moved?.line ?? Number(to ?? line) };
    }),
  );
}
