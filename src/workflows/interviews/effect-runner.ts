import { ProblemError, toProblem } from '../../common/problem-error';
import { isQuestionBatch } from '../../interview/agents/question-batch';
import type { Effect } from '../../interview/due-effects';
import { withNotice } from '../../interview/interview-notices';
import {
  getProjectType,
  listExchanges,
  scoredThrough,
  unscoredRounds,
} from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import type {
  Interviewer,
  InterviewerCall,
  ItemProposal,
  QuickAssessment,
} from '../../interview/interviewer-port';
import type { AnswerReading } from '../../interview/ledger/apply-answer-reading';
import { hasFreeText } from '../../interview/ledger/apply-answers';
import type { LookUpResult } from '../../interview/ledger/apply-look-up';
import { findItem, type Item } from '../../interview/ledger/ledger-items';
import { normaliseSketch, type Sketch } from '../../interview/option-sketch';
import type { InterviewEvent } from '../../interview/step';
import { isQuick } from '../../interview/styles/quick/quick-facts';
import { standInItems } from '../../interview/styles/unattended-interview';
import type { Excerpt } from '../../interview/workspace-context';
import { runColdRead } from '../../interviewers/model/cold-read';
import { statePath } from '../../storage/state-file';
import { readReferencedCode } from '../../workspace/referenced-code';
import { writeBatchClarifications } from '../agents/start-question-batch';
import type { FrontEnd } from '../front-end';
import { loadSpec } from '../load-spec';
import { openModels } from '../mask-user-text';
import type { Project } from '../project';
import { chooseInterviewer, modelRequiredError } from './choose-interviewer';
import { lookUpInWorkspace, readWorkspace } from './read-workspace';
import { withSourcePreview, writeSpec } from './spec-file';
import {
  verifyItemCitations,
  verifyProposalCitations,
  verifyQuickCitations,
  verifyReadingCitations,
  verifyReplyCitations,
} from './verify-citations';
import { createWorkspaceSources } from './workspace-sources';

export interface EffectContext {
  interview: Interview;
  signal: AbortSignal;
  /** For what happens on the way. It resolves once the event is saved, and never rejects. */
  emit: (event: InterviewEvent) => Promise<void>;
  onProgress: InterviewerCall['onProgress'];
  onUsage: InterviewerCall['onUsage'];
  onRead: InterviewerCall['onRead'];
}

type AssessEffect = Extract<Effect, { type: 'open' | 'assess' }>;

/** Carries out an interview's effects: the files and the calls that the rules ask for. */
export class EffectRunner {
  private chosen: Interviewer | undefined;
  /** From exploring, for the opening. They are never stored, so a resumed opening reads again. */
  private excerpts: Excerpt[] | undefined;

  constructor(
    public project: Project,
    private readonly frontEnd: FrontEnd,
  ) {}

  useInterviewer(interviewer: Interviewer): void {
    this.chosen = interviewer;
  }

  forgetInterviewer(): void {
    this.chosen = undefined;
  }

  async interviewer({
    interview,
    emit,
  }: Pick<EffectContext, 'interview' | 'emit'>): Promise<Interviewer> {
    if (!this.chosen) {
      const { interviewer, notices } = await chooseInterviewer(
        this.project,
        this.frontEnd,
        createWorkspaceSources({
          project: () => this.project,
          readsItself: this.frontEnd.isAgent,
          firstGuesses: (call) => this.openingExcerpts(call),
        }),
      );
      this.chosen = interviewer;
      for (const text of notices) await emit({ type: 'noticed', text });
    }
    const { chosen } = this;
    const { kind, name } = interview.interviewer;
    if (!isQuestionBatch(interview) && (chosen.tag.kind !== kind || chosen.tag.name !== name)) {
      await emit({ type: 'switched', interviewer: chosen.tag });
    }
    return chosen;
  }

  async perform(effect: Effect, context: EffectContext): Promise<InterviewEvent> {
    switch (effect.type) {
      case 'explore': {
        const call = toInterviewerCall(context);
        const found = await readWorkspace(this.project.workspace(), context.interview, call);
        this.excerpts = found.excerpts;
        return { type: 'explored', context: found.context };
      }
      case 'open':
      case 'assess':
        return this.assess(effect, context);
      case 'assess-quick':
        return {
          type: 'quick-assessed',
          assessment: await this.assessQuick(context),
          through: effect.through,
        };
      case 'look-up':
        return {
          type: 'looked-up',
          itemIds: effect.itemIds,
          result: await this.lookUp(effect.itemIds, context),
        };
      case 'reply':
        return this.reply(effect, context);
      case 'stand-in': {
        const call = { ...toInterviewerCall(context), items: standInItems(context.interview) };
        const choices = await (await this.interviewer(context)).extras?.standIn(call);
        return { type: 'stood-in', choices: choices ?? [] };
      }
      case 'draft': {
        const draft = await (await this.interviewer(context)).draft(toInterviewerCall(context));
        const event = { type: 'drafted', draft, through: effect.through } as const;
        return withSourcePreview(this.project, this.frontEnd, context.interview, event);
      }
      case 'write-clarifications':
        return writeBatchClarifications(this.project, context.interview);
      case 'write-spec':
        if (this.project.folder === null) await this.moveToFolder(context.interview);
        return writeSpec(this.project.files, this.frontEnd, context.interview);
    }
  }

  async sketch(item: Item, context: EffectContext): Promise<Sketch> {
    const { extras } = await this.interviewer(context);
    if (!extras) throw modelRequiredError('A sketch');
    return normaliseSketch(await extras.sketch({ ...toInterviewerCall(context), item }), item);
  }

  async coldRead(context: EffectContext): Promise<ItemProposal[]> {
    const { spec, stage } = context.interview;
    if (!spec || stage.at !== 'done')
      throw new ProblemError(
        'not-available',
        'There is no finished spec to read.',
        'Finish the interview first.',
      );
    const models = await openModels(this.project, this.frontEnd);
    if (!models) throw modelRequiredError('A cold read');
    return runColdRead(
      models.model,
      (await loadSpec(this.project, spec.path)).spec,
      toInterviewerCall(context),
    );
  }

  private async assess(effect: AssessEffect, context: EffectContext): Promise<InterviewEvent> {
    const { interview, signal } = context;
    const interviewer = await this.interviewer(context);
    const workspace = this.project.workspace();
    const challenge = effect.type === 'assess' ? effect.challenge : null;
    let showing = Promise.resolve();
    const onItems = (arrived: ItemProposal[]): void => {
      showing = showing.then(async () => {
        const items = await verifyItemCitations(workspace, arrived);
        if (!signal.aborted) await context.emit({ type: 'items-arrived', items });
      });
    };
    const onAnswersRead = (reading: AnswerReading): void => {
      if (!signal.aborted && listExchanges(unscoredRounds(interview)).some(hasFreeText))
        showing = context.emit({ type: 'answers-read', reading, through: effect.through });
    };
    const call = toInterviewerCall(context);
    const proposal =
      effect.type === 'open'
        ? await interviewer.open({ ...call, onItems })
        : await interviewer.assess({
            ...call,
            scoredThrough: scoredThrough(interview),
            challenge,
            onAnswersRead,
            excerpts: await this.readNamedInAnswers(context),
          });
    await showing;
    return {
      type: 'assessed',
      proposal: await verifyProposalCitations(workspace, proposal),
      through: effect.through,
      projectType: getProjectType(interview),
      challenge,
      by: interviewer.tag,
    };
  }

  private async assessQuick(context: EffectContext): Promise<QuickAssessment> {
    const { interview, signal } = context;
    if (!isQuick(interview)) throw new Error('Only a quick interview is gauged.');
    const workspace = this.project.workspace();
    const assessment = await (
      await this.interviewer(context)
    ).assessQuick({
      ...toInterviewerCall(context),
      interview,
      excerpts: await this.openingExcerpts(context),
      read: (where) => lookUpInWorkspace(workspace, where, signal).catch(() => []),
    });
    return verifyQuickCitations(workspace, assessment);
  }

  /** A failure is a result too: it must not stop the questions that do not depend on it. */
  private async lookUp(itemIds: string[], context: EffectContext): Promise<LookUpResult> {
    const items = itemIds.flatMap((id) => findItem(context.interview.items, id) ?? []);
    try {
      const proposal = await (
        await this.interviewer(context)
      ).lookUp({ ...toInterviewerCall(context), items });
      return await verifyReadingCitations(this.project.workspace(), proposal);
    } catch (error) {
      context.signal.throwIfAborted();
      return { failure: toProblem(error) };
    }
  }

  /** A failure here too leaves the round as it is. */
  private async reply(
    { question, itemId }: Extract<Effect, { type: 'reply' }>,
    context: EffectContext,
  ): Promise<InterviewEvent> {
    const item = findItem(context.interview.items, itemId ?? '');
    try {
      const reply = await (
        await this.interviewer(context)
      ).reply({ ...toInterviewerCall(context), question, item });
      return {
        type: 'replied',
        question,
        reply: await verifyReplyCitations(this.project.workspace(), reply),
      };
    } catch (error) {
      context.signal.throwIfAborted();
      this.frontEnd.log(error);
      return { type: 'reply-failed', problem: toProblem(error) };
    }
  }

  /** The files that the new answers name. They are kept for later calls. */
  private async readNamedInAnswers({
    interview,
    signal,
    onRead,
  }: EffectContext): Promise<Excerpt[]> {
    const workspace = this.project.workspace();
    const typed = listExchanges(unscoredRounds(interview)).map(({ answer }) => answer.text);
    const excerpts = workspace
      ? await readReferencedCode(workspace, typed.join('\n'), null, signal)
      : [];
    const ranges = excerpts.map(({ path, firstLine: from, lines }) => ({
      path,
      from,
      to: from + lines.length - 1,
    }));
    if (ranges.length > 0) onRead?.(ranges, 0);
    return excerpts;
  }

  private async openingExcerpts(
    context: Pick<EffectContext, 'interview' | 'signal' | 'onProgress'>,
  ): Promise<Excerpt[]> {
    this.excerpts ??= (
      await readWorkspace(this.project.workspace(), context.interview, context)
    ).excerpts;
    return this.excerpts;
  }

  private async moveToFolder(interview: Interview): Promise<void> {
    const project = await this.frontEnd.askForProject();
    if (!project) {
      throw new ProblemError(
        'no-folder',
        'The spec needs a folder, and none is open.',
        'Retry and choose one. The interview is kept until then.',
      );
    }
    const { id } = interview;
    await project.store.create(
      withNotice(interview, `The interview is kept in ${project.files.root}.`),
    );
    const before = this.project;
    this.project = project;
    await before.files.remove(statePath(id));
  }
}

function toInterviewerCall({
  interview,
  signal,
  emit,
  onProgress,
  onUsage,
  onRead,
}: EffectContext): InterviewerCall {
  return {
    interview,
    signal,
    onProgress,
    onUsage,
    onRead,
    onNotice: (text) => void emit({ type: 'noticed', text }),
  };
}
