import { hasAssessment } from '../../interview/interview-selectors';
import type { InterviewerCall } from '../../interview/interviewer-port';
import type { Excerpt } from '../../interview/workspace-context';
import type { InterviewSources } from '../../interviewers/model/interview-sources';
import { CodeReader } from '../../reading/code-reader';
import { listDecisions } from '../decision-index';
import { Project } from '../project';

/** The user waits for these, and can ask again for more. */
const STEPS_A_QUESTION = 3;
const FIRST_GUESS_TOKENS = 9000;

interface SourceOptions {
  project: () => Project;
  /** The model has tools of its own, and is shown no code. */
  readsItself?: boolean;
  /** The code that exploring took to be related, and that the user named. */
  firstGuesses: (call: InterviewerCall) => Promise<Excerpt[]>;
}

/** The code and the earlier decisions of an interview's project. */
export function createWorkspaceSources({
  project,
  readsItself,
  firstGuesses,
}: SourceOptions): InterviewSources {
  return {
    async withReader(call, { contextTokens, purpose }, work) {
      const { interview, signal } = call;
      const allowed = (await project().settings()).settings['reading.maxSteps'];
      const isQuestion = purpose === 'question';
      const maxSteps = isQuestion
        ? Math.min(allowed, STEPS_A_QUESTION)
        : allowed - interview.readingSteps;
      const workspace = readsItself ? null : project().workspace();
      const reader = await CodeReader.open({
        workspace,
        contextTokens,
        maxSteps,
        kept: interview.reads,
        signal,
      });
      if (purpose === 'opening' || interview.reads.length === 0)
        await reader.add(await firstGuesses(call), Math.min(FIRST_GUESS_TOKENS, contextTokens / 4));
      const before = reader.stepsLeft;
      try {
        return await work(reader);
      } finally {
        // What was read before a failure or a cancel is kept too.
        call.onRead?.(reader.kept(), isQuestion ? 0 : before - reader.stepsLeft);
        if (purpose !== 'opening' && workspace) reader.leftOut().forEach(call.onNotice);
      }
    },

    async decisions({ interview, onNotice }) {
      const except = interview.spec?.path ?? interview.source?.path ?? undefined;
      const { decisions, notes } = await listDecisions(project(), { except });
      if (!hasAssessment(interview)) notes.forEach(onNotice);
      return decisions;
    },
  };
}
