import type { Excerpt } from '../../interview/context';
import type { Effect } from '../../interview/effects';
import type { Interview } from '../../interview/interview';
import { findItem, type Item } from '../../interview/ledger/items';
import type { LookedUp } from '../../interview/ledger/look-ups';
import { withNotice } from '../../interview/notices';
import { ProblemError, problemOf } from '../../interview/problem';
import { projectTypeOf, scoredThrough } from '../../interview/progress';
import type { Call, Gauging, Interviewer, ItemProposal } from '../../interview/proposal';
import { tidySketch, type Sketch } from '../../interview/sketch';
import type { Event } from '../../interview/step';
import { isQuick } from '../../interview/styles/quick/facts';
import { standInItems } from '../../interview/styles/unattended';
import { coldRead } from '../../interviewers/model/cold-read';
import { statePath } from '../../storage/state-file';
import type { FrontEnd } from '../front-end';
import type { Project } from '../project';
import { loadSpec } from '../specs';
import { ground, groundChanges, groundGauging, groundItems } from './grounding';
import { chooseInterviewer, needsModel } from './interviewer';
import { readMore, readWorkspace } from './reading';
import { writeSpec } from './spec-file';

export interface Job {
  interview: Interview;
  signal: AbortSignal;
  /** For what happens on the way. It resolves once the event is saved, and never rejects. */
  emit: (event: Event) => Promise<void>;
  onProgress: Call['onProgress'];
  onUsage: Call['onUsage'];
}

type Assessing = Extract<Effect, { type: 'open' | 'assess' }>;

/** Carries out an interview's effects: the files and the calls that the rules ask for. */
export class Work {
  private chosen: Interviewer | undefined;
  /** From exploring, for the opening. They are never stored, so a resumed opening reads again. */
  private excerpts: Excerpt[] | undefined;

  constructor(
    public project: Project,
    private readonly frontEnd: FrontEnd,
  ) {}

  forgetInterviewer(): void {
    this.chosen = undefined;
  }

  async interviewer({ interview, emit }: Pick<Job, 'interview' | 'emit'>): Promise<Interviewer> {
    if (!this.chosen) {
      const { interviewer, notices } = await chooseInterviewer(this.project, this.frontEnd);
      this.chosen = interviewer;
      for (const text of notices) await emit({ type: 'noticed', text });
    }
    const { chosen } = this;
    const { kind, name } = interview.interviewer;
    if (chosen.tag.kind !== kind || chosen.tag.name !== name) {
      await emit({ type: 'switched', interviewer: chosen.tag });
    }
    return chosen;
  }

  async perform(effect: Effect, job: Job): Promise<Event> {
    switch (effect.type) {
      case 'explore': {
        const found = await readWorkspace(this.project.workspace(), job.interview, job);
        this.excerpts = found.excerpts;
        return { type: 'explored', context: found.context };
      }
      case 'open':
      case 'assess':
        return this.assess(effect, job);
      case 'gauge':
        return { type: 'gauged', gauging: await this.gauge(job), through: effect.through };
      case 'look-up':
        return {
          type: 'looked-up',
          itemId: effect.itemId,
          result: await this.lookUp(effect.itemId, job),
        };
      case 'stand-in': {
        const call = { ...callFor(job), items: standInItems(job.interview) };
        const choices = await (await this.interviewer(job)).extras?.standIn(call);
        return { type: 'stood-in', choices: choices ?? [] };
      }
      case 'draft': {
        const draft = await (await this.interviewer(job)).draft(callFor(job));
        return { type: 'drafted', draft, through: effect.through };
      }
      case 'write-spec':
        if (this.project.folder === null) await this.moveToFolder(job.interview);
        return writeSpec(this.project.files, this.frontEnd, job.interview);
    }
  }

  async explain(item: Item, job: Job): Promise<string> {
    return (await this.interviewer(job)).explain({ ...callFor(job), item });
  }

  async sketch(item: Item, job: Job): Promise<Sketch> {
    const { extras } = await this.interviewer(job);
    if (!extras) throw needsModel('A sketch');
    return tidySketch(await extras.sketch({ ...callFor(job), item }), item);
  }

  async coldRead(job: Job): Promise<ItemProposal[]> {
    const { spec, stage } = job.interview;
    if (!spec || stage.at !== 'done')
      throw new ProblemError(
        'not-available',
        'There is no finished spec to read.',
        'Finish the interview first.',
      );
    const models = await this.frontEnd.models();
    if (!models) throw needsModel('A cold read');
    return coldRead(models.model, (await loadSpec(this.project, spec.path)).spec, callFor(job));
  }

  private async assess(effect: Assessing, job: Job): Promise<Event> {
    const { interview, signal } = job;
    const interviewer = await this.interviewer(job);
    const workspace = this.project.workspace();
    const challenge = effect.type === 'assess' ? effect.challenge : null;
    let showing = Promise.resolve();
    const onItems = (arrived: ItemProposal[]): void => {
      showing = showing.then(async () => {
        const items = await groundItems(workspace, arrived);
        if (!signal.aborted) await job.emit({ type: 'items-arrived', items });
      });
    };
    const call = callFor(job);
    const proposal =
      effect.type === 'open'
        ? await interviewer.open({
            ...call,
            excerpts: await this.openingExcerpts(job),
            onItems,
          })
        : await interviewer.assess({ ...call, scoredThrough: scoredThrough(interview), challenge });
    await showing;
    return {
      type: 'assessed',
      proposal: await ground(workspace, proposal),
      through: effect.through,
      projectType: projectTypeOf(interview),
      challenge,
      by: interviewer.tag,
    };
  }

  private async gauge(job: Job): Promise<Gauging> {
    const { interview, signal } = job;
    if (!isQuick(interview)) throw new Error('Only a quick interview is gauged.');
    const workspace = this.project.workspace();
    const gauging = await (
      await this.interviewer(job)
    ).gauge({
      ...callFor(job),
      interview,
      excerpts: await this.openingExcerpts(job),
      read: (where) => readMore(workspace, where, signal).catch(() => []),
    });
    return groundGauging(workspace, gauging);
  }

  /** A failure is a result too: it must not stop the questions that do not depend on it. */
  private async lookUp(itemId: string, job: Job): Promise<LookedUp> {
    const workspace = this.project.workspace();
    const item = findItem(job.interview.items, itemId);
    try {
      const excerpts = item?.lookUp ? await readMore(workspace, item.lookUp.where, job.signal) : [];
      if (!item || excerpts.length === 0) return { changes: [] };
      const changes = await (
        await this.interviewer(job)
      ).examine({ ...callFor(job), item, excerpts });
      return { changes: await groundChanges(workspace, changes) };
    } catch (error) {
      job.signal.throwIfAborted();
      return { failure: problemOf(error) };
    }
  }

  private async openingExcerpts(job: Job): Promise<Excerpt[]> {
    this.excerpts ??= (await readWorkspace(this.project.workspace(), job.interview, job)).excerpts;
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

function callFor({ interview, signal, emit, onProgress, onUsage }: Job): Call {
  return {
    interview,
    signal,
    onProgress,
    onUsage,
    onNotice: (text) => void emit({ type: 'noticed', text }),
  };
}
