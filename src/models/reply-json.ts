import { Allow, parse } from 'partial-json';

const THINKING_START = /^\s*<(think|thinking|reasoning)>/i;

/** The text of the JSON object in a reply, finished or not: the longest, when there are several. */
export function findJson(reply: string): string | undefined {
  const text = afterThinking(reply);
  // Some chat templates open the think block in the prompt, so only its end shows in the reply.
  const landmark = /\{\s*["}]|<\/think>/g;
  let longest: string | undefined;
  for (let match = landmark.exec(text); match; match = landmark.exec(text)) {
    if (match[0] === '</think>') {
      longest = undefined;
      continue;
    }
    landmark.lastIndex = endOfObject(text, match.index);
    const object = text.slice(match.index, landmark.lastIndex);
    if (object.length >= (longest?.length ?? 0)) longest = object;
  }
  return longest;
}

/** What has arrived of the reply's object, without its unfinished string or number. */
export function parsePartialJson(reply: string): unknown {
  const json = findJson(reply);
  return json === undefined ? undefined : parse(json, Allow.OBJ | Allow.ARR);
}

export function parseJsonResult(text: string): { value: unknown } | { error: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

function afterThinking(reply: string): string {
  const tag = THINKING_START.exec(reply)?.[1];
  if (tag === undefined) return reply;
  const end = reply.indexOf(`</${tag}>`);
  return end < 0 ? '' : reply.slice(end);
}

function endOfObject(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return index + 1;
  }
  return text.length;
}
