import * as vscode from 'vscode';
import type { KnownAgent } from '../../agents/known-agents';
import { ProblemError } from '../../common/problem-error';
import { plural } from '../../common/text-helpers';
import type { ModelOffer } from '../../protocol';
import { ActiveSession } from '../active-session';
import { OutputLog } from '../output-log';
import { listAgents, listAgentsWithoutAdapter } from './agent-provider';
import { listEditorModels, qualifiedId } from './editor-model';
import { showEndpointPicker, showModelPicker, takeAgent, takeEditorModel } from './model-picker';
import { ModelSelection } from './model-selection';
import { hasChosenModel } from './model-settings';

type TakeableOffer = ModelOffer & { take: () => Promise<void> };

/** An editor may list dozens. The rest are one click further on. */
const MAX_EDITOR_MODELS = 2;
const SENDS = 'Sends your idea, your answers and excerpts of your code';

function editorOffers(choice: ModelSelection, chats: vscode.LanguageModelChat[]): TakeableOffer[] {
  const first = chats.slice(0, MAX_EDITOR_MODELS).map((chat) => ({
    id: `editor:${qualifiedId(chat)}`,
    icon: 'sparkle',
    name: chat.name,
    summary: `${SENDS} to ${chat.vendor}, through the editor. About 10 requests an interview, on your plan there.`,
    take: () => takeEditorModel(choice, chat),
  }));
  const more = {
    id: 'more',
    icon: 'ellipsis',
    name: `${plural(chats.length - first.length, 'more model')} of the editor`,
    summary: 'Each sends and costs the same way.',
    take: () => showModelPicker(choice),
  };
  return chats.length > first.length ? [...first, more] : first;
}

function agentOffer(choice: ModelSelection, agent: KnownAgent): TakeableOffer {
  return {
    id: `agent:${agent.id}`,
    icon: 'terminal',
    name: agent.label,
    summary: `${SENDS} to its provider. About 10 turns an interview, on its own sign-in.`,
    take: () => takeAgent(choice, agent),
  };
}

function adapterOffer(choice: ModelSelection, { id, label, install }: KnownAgent): TakeableOffer {
  return {
    id: `adapter:${id}`,
    icon: 'plug',
    name: `${label} needs an adapter`,
    summary: `Click here once it is installed. ${install}`,
    async take() {
      const agent = (await listAgents()).find((each) => each.id === id);
      if (agent) return takeAgent(choice, agent);
      throw new ProblemError(
        'agent-not-found',
        `The adapter for ${label} is not on the PATH.`,
        install,
      );
    },
  };
}

/** What this machine really has, best first. Nothing is started or sent until one is taken. */
export async function listFirstRunOffers(choice: ModelSelection): Promise<TakeableOffer[]> {
  if (hasChosenModel()) return [];
  const [chats, agents] = await Promise.all([listEditorModels(), listAgents()]);
  return [
    ...editorOffers(choice, chats),
    ...agents.map((agent) => agentOffer(choice, agent)),
    ...(await listAgentsWithoutAdapter(agents)).map((agent) => adapterOffer(choice, agent)),
    {
      id: 'endpoint',
      icon: 'globe',
      name: 'An endpoint, hosted or local',
      summary: `${SENDS} to the address that you give. About 70,000 tokens an interview, on your key; free if local.`,
      take: () => showEndpointPicker(choice),
    },
    {
      id: 'builtin',
      icon: 'checklist',
      name: 'A checklist, no model',
      summary:
        'Sends nothing and costs nothing. It asks general questions, and cannot read your answers.',
      take: () => choice.useBuiltin(),
    },
  ];
}

/** Keeps the start screen's offers up to date: the editor's models arrive some time after it opens. */
export function watchFirstRunOffers(
  activeSession: ActiveSession,
  choice: ModelSelection,
  log: OutputLog,
): vscode.Disposable {
  let latestUpdate = 0;
  async function update(): Promise<void> {
    if (!activeSession.isAtStart) return;
    const thisUpdate = ++latestUpdate;
    const offers = await listFirstRunOffers(choice);
    if (thisUpdate === latestUpdate)
      activeSession.setOffers(
        offers.map(({ id, icon, name, summary }) => ({ id, icon, name, summary })),
      );
  }
  const schedule = (): void => void log.guard(update);
  return vscode.Disposable.from(
    activeSession.onDidChange(schedule),
    vscode.lm.onDidChangeChatModels(schedule),
  );
}
