import { onTestFinished } from 'vitest';
import { startInterview } from '../../src/workflows/interviews/open-interview';
import { scratchProject, withModel } from './project';
import { REPLIES } from './replies';

/** An interview led by a scripted model. `script` overrides the usual replies, by name or by a function of the prompt. */
export async function modelInterview(
  script = {},
  { idea = 'add rate limiting to the API', request = {}, ...options } = {},
) {
  const place = await scratchProject({ sample: true, ...options });
  const promptOf = (body) => body.messages.at(-1).content;
  const { front, endpoint } = await withModel((name, body) => {
    const scripted = script[name] ?? REPLIES[name];
    return typeof scripted === 'function' ? scripted(promptOf(body)) : scripted;
  });
  const conductor = await startInterview(place.project, front, { idea, style: 'deep', ...request });
  onTestFinished(() => conductor.close());
  const prompts = (name) =>
    endpoint.requests
      .filter(({ body }) => body.response_format.json_schema.name === name)
      .map(({ body }) => promptOf(body));
  return { ...place, front, conductor, prompts };
}
