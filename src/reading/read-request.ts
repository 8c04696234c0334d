import * as z from 'zod';
import { truncate } from '../common/text-helpers';

const MAX_TEXT_LENGTH = 300;

export const READING_INSTRUCTIONS = `To see more of the code before you answer, reply {"read":[…]}, with every other field left out or empty. You are then asked again, with the results. Steps are few, so ask for all that you need at once, up to 12 of:
{"search":"exact text, or a|b","in":""} every line that holds it; "in" may name a folder or file
{"definition":"name","in":""} a whole function, class or type
{"path":"relative/path","from":0,"to":0} those lines; 0 and 0 for the whole file
{"list":"folder"} its files
Do not ask for what is shown. In your final reply, "read" is [].`;

const requestSchema = z.union([
  z.object({ search: z.string(), in: z.string() }),
  z.object({ definition: z.string(), in: z.string() }),
  z.object({ path: z.string(), from: z.number(), to: z.number() }),
  z.object({ list: z.string() }),
]);
/** Lines count from 1, and 0 leaves that end of the range open. */
export type ReadRequest = z.infer<typeof requestSchema>;

const text = z
  .string()
  .transform((value) => value.replaceAll('\0', ' ').trim().slice(0, MAX_TEXT_LENGTH))
  .optional()
  .catch(undefined);
const line = z.coerce.number().min(0).transform(Math.trunc).catch(0);
const looseSchema = z.object({
  ...{ search: text, definition: text, path: text, file: text, list: text, in: text },
  ...{ from: line, to: line },
});

/** Models mix the four shapes, and send bare paths. What makes no sense becomes an empty search. */
function normalise(value: unknown): ReadRequest {
  const loose = looseSchema.safeParse(typeof value === 'string' ? { path: value } : value).data;
  const path = loose?.path || loose?.file;
  const within = loose?.in || path || '';
  if (loose?.search) return { search: loose.search, in: within };
  if (loose?.definition) return { definition: loose.definition, in: within };
  if (loose && path) return { path, from: loose.from, to: loose.to };
  return loose?.list === undefined ? { search: '', in: '' } : { list: loose.list };
}

/** One thing that a model asks to see. It accepts any value, so a bad request costs no repair turn. */
export const readRequestSchema = z.preprocess(normalise, requestSchema);

/** A few words for the user, such as "src/app.ts:10-40". */
export function describeRequest(request: ReadRequest): string {
  const short = (words: string): string => truncate(words, 80);
  if ('search' in request) return `uses of “${short(request.search)}”`;
  if ('definition' in request) return `the definition of ${short(request.definition)}`;
  if ('list' in request) return `the folder ${short(request.list) || '.'}`;
  return `${short(request.path)}${request.to > 0 ? `:${request.from || 1}-${request.to}` : ''}`;
}
