import { createEndpointModel, type EndpointOptions } from './endpoint-model';
import { listEndpointModels } from './list-endpoint-models';
import { ModelFailure } from './model-failure';
import type { ChatRequest, Model } from './model-port';

export interface ModelSource {
  model: Model;
  /** The model of the same provider that `scoringModel` names, by id or family word; undefined when none matches. */
  find(name: string): Promise<Model | undefined>;
}

export interface EndpointSource extends ModelSource {
  forgetContexts(): void;
}

export function createEndpointSource(options: EndpointOptions): EndpointSource {
  const model = createEndpointModel(options);
  // Kept, because a model remembers which fields it refuses and how large its context is.
  const found = new Map([[model.name, model]]);

  async function find(name: string): Promise<Model | undefined> {
    if (found.has(name)) return found.get(name);
    const id = matchModelId(name, await listedIds(options), model.name);
    if (id === undefined) return undefined;
    const match = found.get(id) ?? createEndpointModel({ ...options, model: id });
    found.set(id, match).set(name, match);
    return match;
  }

  function forgetContexts(): void {
    for (const each of found.values()) each.forgetContext?.();
  }

  return { model, find, forgetContexts };
}

/** An exact id wins. For a family word, the model in use does, and then the highest version. */
export function matchModelId(name: string, ids: string[], inUse: string): string | undefined {
  const exact = [inUse, ...ids].find((id) => id.toLowerCase() === name.trim().toLowerCase());
  if (exact !== undefined || !tokeniseModelId(name).trim()) return exact;
  const isOfFamily = (id: string): boolean => tokeniseModelId(id).includes(tokeniseModelId(name));
  if (isOfFamily(inUse)) return inUse;
  return ids.filter(isOfFamily).sort(newestFirst)[0];
}

/** Spaced so that `mini` is not found in `gemini`, while `llama` is found in `llama3`. */
function tokeniseModelId(id: string): string {
  return ` ${(id.toLowerCase().match(/\p{L}+|\d+/gu) ?? []).join(' ')} `;
}

function newestFirst(a: string, b: string): number {
  // Longer runs of digits are dates, which would outrank any version.
  const version = (id: string): string => (id.match(/\b\d{1,2}(?!\d)/g) ?? []).join('.');
  return version(b).localeCompare(version(a), 'en', { numeric: true }) || a.length - b.length;
}

/** An endpoint that cannot list its models offers no match, and the model in use carries on. */
async function listedIds(options: EndpointOptions): Promise<string[]> {
  try {
    return await listEndpointModels(options);
  } catch (error) {
    if (error instanceof ModelFailure) return [];
    throw error;
  }
}

/** The same model, with each request passed through `change` before it goes. */
export function mapRequests(model: Model, change: (request: ChatRequest) => ChatRequest): Model {
  return {
    name: model.name,
    destination: model.destination,
    get contextTokens() {
      return model.contextTokens;
    },
    forgetContext: () => model.forgetContext?.(),
    chat: (request) => model.chat(change(request)),
  };
}

export function mapModels(source: ModelSource, wrap: (model: Model) => Model): ModelSource {
  return {
    model: wrap(source.model),
    async find(name) {
      const found = await source.find(name);
      return found && wrap(found);
    },
  };
}
