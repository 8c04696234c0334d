import { isDeepStrictEqual } from 'node:util';
import type { Answer } from '../interview/question-schema';
import type { UserAction } from '../interview/user-actions';
import type { Model } from '../models/model-port';
import { mapModels, mapRequests, type ModelSource } from '../models/model-source';
import type { SecretMasker } from '../workspace/secrets/redact-secrets';
import type { FrontEnd } from './front-end';
import { Project } from './project';

export const SECRET_NOTICE =
  'What you wrote seemed to hold a secret. It is masked in the spec and in every request.';

/** The action with any secret masked in what the user typed. It is the same object if there is none. */
export async function maskUserAction(project: Project, action: UserAction): Promise<UserAction> {
  // A draft is never sent or written to a spec, and is masked when it becomes an answer.
  if (!['answer', 'ask', 'change', 'confirm', 'ask-more', 'save-review'].includes(action.type))
    return action;
  const masked = mapTypedText(action, await project.secretMasker());
  return isDeepStrictEqual(masked, action) ? action : masked;
}

function mapTypedText(action: UserAction, mask: (text: string) => string): UserAction {
  const maskAnswer = (answer: Answer): Answer => ({ ...answer, text: mask(answer.text) });
  switch (action.type) {
    case 'answer':
      return { ...action, answers: action.answers.map(maskAnswer) };
    case 'ask':
      return { ...action, text: mask(action.text) };
    case 'change':
      return { ...action, answer: maskAnswer(action.answer) };
    case 'confirm':
    case 'ask-more':
    case 'save-review':
      return {
        ...action,
        answers: action.answers.map(maskAnswer),
        goal: action.goal && mask(action.goal),
        criteria: action.criteria?.map((text) => mask(text)) ?? null,
      };
    default:
      return action;
  }
}

/**
 * The front end's models, behind a last check for secrets. It catches those in text that we did not
 * mask on its way in, such as a spec that someone wrote by hand.
 */
export async function openModels(
  project: Project,
  frontEnd: FrontEnd,
): Promise<ModelSource | null> {
  const source = await frontEnd.models();
  if (!source) return null;
  const mask = await project.secretMasker();
  return mapModels(source, (model) => maskedModel(model, mask));
}

export function maskedModel(model: Model, mask: SecretMasker): Model {
  return mapRequests(model, (request) => ({
    ...request,
    messages: request.messages.map((message) =>
      message.role === 'user' ? { ...message, content: mask(message.content) } : message,
    ),
  }));
}
