import { createPatch } from 'diff';
import { plural } from '../../interview/words';
import { shortfalls, type Evaluation } from '../../runs/evaluation';
import { nextGeneration } from '../../runs/generation';
import type { Generation, RunProgress } from '../../runs/progress';
import { courseOf, MAX_GENERATIONS, similarity, type Course } from '../../runs/similarity';
import { specDigest } from '../../specs/digest';
import { code } from '../../specs/markdown';
import { renderDerived } from '../../specs/writing/derived';
import type { Spec } from '../../specs/spec';
import type { FrontEnd } from '../front-end';
import { needsModel } from '../interviews/interviewer';
import type { Procedure } from '../procedure';
import type { Project } from '../project';
import { loadSpec, type LoadedSpec } from '../specs';
import { startBoard } from './board';
import { runSpec } from './running';
import { loadSubject, nameOf, type Subject } from './subject';
import { checkMayRun, type RunTerms } from './terms';

const ENDINGS: Record<Exclude<Course, 'going'>, string> = {
  converged: 'The spec converged',
  oscillating: 'The spec went back to an earlier form, and did not converge,',
  exhausted: `The spec did not converge within ${MAX_GENERATIONS} generations, and stopped`,
};

/** Every generation is kept, those of earlier evolutions too. */
async function keep({ files }: Project, name: string, text: string): Promise<string> {
  for (let number = 1; ; number++) {
    const path = `.omc/evolve/${name}/generation-${number}.md`;
    if (await files.create(path, text)) return path;
  }
}

/** Evolves a spec until its ontology settles. With no terms nothing is run, and only that evolves. */
export async function startEvolution(
  project: Project,
  frontEnd: FrontEnd,
  subject: Subject,
  terms: RunTerms | null,
): Promise<Procedure<RunProgress>> {
  if (terms) checkMayRun(project);
  const first = await loadSubject(project, subject);
  const render = (spec: Spec): string =>
    renderDerived(
      { ...spec, ambiguity: null, status: null, interviewId: null },
      `Evolved from: ${code(first.path)}`,
    );
  // Outside the body, so that Retry goes on from the last generation.
  let current: LoadedSpec = first;
  let evaluation: Evaluation | null = null;
  const ontologies = [first.spec.entities];
  const generations: Generation[] = [];

  const head = { activity: 'evolve', title: first.spec.title, subject: first.path } as const;
  return startBoard(frontEnd, head, async (board) => {
    const model = (await frontEnd.models())?.model;
    if (!model) throw needsModel('Evolving a spec');
    for (;;) {
      if (terms)
        evaluation ??= (await runSpec(project, frontEnd, current, terms, board)).evaluation;
      const course = courseOf(ontologies);
      if (course !== 'going') {
        const unmet =
          evaluation && !evaluation.passed
            ? ['Its last run did not pass.', ...shortfalls(evaluation)]
            : [];
        const cause = [
          `${ENDINGS[course]} after ${plural(generations.length, 'generation')}.`,
          ...unmet,
        ].join(' ');
        board.show({ outcome: { passed: course === 'converged' && unmet.length === 0, cause } });
        return;
      }
      board.onProgress(`Working out generation ${generations.length + 1}`);
      // A run may have added clarifications, which the next generation inherits.
      const { clarifications } = (await loadSpec(project, current.path)).spec;
      const before = { ...current.spec, clarifications };
      const { spec, wonder } = await nextGeneration({ spec: before, evaluation }, model, board);
      const text = render(spec);
      const path = await keep(project, nameOf(first), text);
      const diff = createPatch(path, render(before), text).split('\n').slice(4).join('\n');
      generations.push({
        number: generations.length + 1,
        path,
        wonder,
        diff,
        similarity: similarity(before.entities, spec.entities),
      });
      ontologies.push(spec.entities);
      // Building the same requirements again would show nothing new.
      if (specDigest(spec) !== specDigest(before)) evaluation = null;
      current = {
        path,
        text,
        spec: { ...(await loadSpec(project, path)).spec, entities: spec.entities },
      };
      board.show({ generations: [...generations] });
    }
  });
}
