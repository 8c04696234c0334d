import { isLoopback } from '../../models/endpoint-address';
import { createEndpointModel } from '../../models/endpoint-model';
import { listEndpointModels } from '../../models/list-endpoint-models';
import { ModelFailure } from '../../models/model-failure';
import { findPreset } from '../../models/provider-presets';
import { checkConnection, offerCorrections, withCancellableProgress } from './connection-check';
import type { ModelSelection } from './model-selection';
import {
  askBaseUrl,
  askKey,
  askModelId,
  keepOrReplaceKey,
  confirmInsecureKey,
} from './endpoint-prompts';
import { readIdleTimeoutMs } from './model-settings';

/** A step of the set-up resolves to the next one, or to undefined when it is saved or dismissed. */
type Step = () => Promise<Step | undefined>;

/** Takes the user from an address to a checked model. Nothing is saved before the last step. */
export class EndpointSetup {
  private apiKey = '';
  private model = '';

  constructor(
    private readonly choice: ModelSelection,
    private url: URL,
  ) {}

  async run(): Promise<void> {
    let step: Step | undefined = this.findKey;
    while (step) step = await step();
  }

  private readonly changeAddress: Step = async () => {
    const url = await askBaseUrl(this.url.href);
    if (!url) return undefined;
    const sameOrigin = url.origin === this.url.origin;
    this.url = url;
    return sameOrigin ? this.listModels : this.findKey;
  };

  /** A local server is tried without a key first, and asks for one by refusing. */
  private readonly findKey: Step = async () => {
    const saved = await this.choice.keys.get(this.url.origin);
    if (saved) return this.takeKey(await keepOrReplaceKey(this.url, saved));
    return this.takeKey(isLoopback(this.url) ? '' : await askKey(this.url));
  };

  private readonly changeKey: Step = async () => this.takeKey(await askKey(this.url));

  private readonly listModels: Step = async () => {
    if (findPreset(this.url)?.usesDeployments) return this.typeModel;
    const options = { baseUrl: this.url.href, apiKey: this.apiKey };
    const outcome = await withCancellableProgress('Listing models', (signal) =>
      listEndpointModels(options, signal),
    );
    if (!outcome) return undefined;
    if ('value' in outcome) return this.takeModel(await askModelId(this.url, outcome.value));
    return this.correct(outcome.error, {
      'Try Again': this.listModels,
      'Type a Model Id': this.typeModel,
    });
  };

  private readonly typeModel: Step = async () => this.takeModel(await askModelId(this.url, []));

  private readonly check: Step = async () => {
    const { apiKey, model } = this;
    const idleTimeoutMs = readIdleTimeoutMs();
    const outcome = await checkConnection(
      createEndpointModel({ baseUrl: this.url.href, model, apiKey, idleTimeoutMs }),
    );
    if (!outcome) return undefined;
    if ('value' in outcome) return this.save;
    return this.correct(outcome.error, {
      'Try Again': this.check,
      'Change Model': this.listModels,
      'Use Anyway': this.save,
    });
  };

  private readonly save: Step = async () => {
    await this.choice.useEndpoint(this.url, this.model, this.apiKey);
    return undefined;
  };

  private async takeKey(key: string | undefined): Promise<Step | undefined> {
    if (key === undefined || (key && !(await confirmInsecureKey(this.url)))) return undefined;
    this.apiKey = key;
    return this.listModels;
  }

  private takeModel(model: string | undefined): Step | undefined {
    if (model === undefined) return undefined;
    this.model = model;
    return this.check;
  }

  private async correct(error: unknown, others: Record<string, Step>): Promise<Step | undefined> {
    const steps: Record<string, Step> = isAboutKey(error)
      ? { 'Enter a Key': this.changeKey, ...others }
      : { ...others, 'Change Address': this.changeAddress };
    const picked = await offerCorrections(error, Object.keys(steps));
    return picked === undefined ? undefined : steps[picked];
  }
}

function isAboutKey(error: unknown): boolean {
  return (
    error instanceof ModelFailure && ['wrong-key', 'no-permission', 'quota'].includes(error.kind)
  );
}
