import { createPatch } from 'diff';
import { OMC_PATHS } from '../../common/omc-paths';
import { plural } from '../../interview/words';
import type { Model } from '../../models/model';
import { shortfalls } from '../../runs/evaluation';
import { nextGeneration } from '../../runs/generation';
import type { RunProgress } from '../../runs/progress';
import { courseOf, MAX_GENERATIONS, similarity, type Course } from '../../runs/similarity';
import type { RunState } from '../../runs/state';
import { specDigest } from '../../specs/digest';
import { code } from '../../specs/markdown';
import type { Spec } from '../../specs/spec';
import { renderDerived } from '../../specs/writing/derived';
import type { FrontEnd } from '../front-end';
import { needsModel } from '../interviews/interviewer';
import type { Procedure } from '../procedure';
import type { Project } from '../project';
import { loadSpec, type LoadedSpec } from '../specs';
import { startBoard, type Board } from './board';
import { latestOf, lineageFile, lineageOf, type Lineage } from './lineage';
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
    const path = OMC_PATHS.generation(name, number);
    if (await files.create(path, text)) return path;
  }
}

function outcomeOf(
  course: keyof typeof ENDINGS,
  { generations, evaluation }: Lineage,
): RunProgress['outcome'] {
  const hasFailed = evaluation?.passed === false;
  const unmet = hasFailed ? ['Its last run did not pass.', ...shortfalls(evaluation)] : [];
  const ending = `${ENDINGS[course]} after ${plural(generations.length, 'generation')}.`;
  return { passed: course === 'converged' && !hasFailed, cause: [ending, ...unmet].join(' ') };
}

/** A field's description is read back as a line of context, and would pile up beside its next one. */
function withoutOldDescriptions(spec: Spec, before: Spec): Spec {
  const labelsOf = ({ entities }: Spec, onlyBare: boolean): string[] =>
    entities.flatMap(({ name, fields }) =>
      fields
        .filter((field) => !onlyBare || field.description === '')
        .map((field) => `${name}.${field.name}: `),
    );
  const kept = labelsOf(spec, true);
  const stale = labelsOf(before, false).filter((label) => !kept.includes(label));
  const context = spec.context.filter(({ text }) => !stale.some((label) => text.startsWith(label)));
  return { ...spec, context };
}

interface Evolution {
  project: Project;
  first: LoadedSpec;
  model: Model;
  board: Board;
}

async function withNextGeneration(
  { project, first, model, board }: Evolution,
  current: LoadedSpec,
  lineage: Lineage,
): Promise<Lineage> {
  const { generations, ontologies, evaluation } = lineage;
  const number = generations.length + 1;
  board.onProgress(`Working out generation ${number}`);
  const render = (spec: Spec): string =>
    renderDerived(
      { ...spec, ambiguity: null, status: null, interviewId: null },
      `Evolved from: ${code(first.path)}`,
    );
  // A run may have added clarifications, which the next generation inherits.
  const { clarifications } = (await loadSpec(project, current.path)).spec;
  const before = { ...current.spec, clarifications };
  const { spec, wonder } = await nextGeneration({ spec: before, evaluation }, model, board);
  const text = render(withoutOldDescriptions(spec, before));
  const path = await keep(project, nameOf(first), text);
  const old = render(withoutOldDescriptions(before, before));
  const patch = createPatch(path, old, text, undefined, undefined, { context: 2 });
  const diff = patch.split('\n').slice(4).join('\n');
  const likeness = similarity(before.entities, spec.entities);
  return {
    ...lineage,
    generations: [...generations, { number, path, wonder, diff, similarity: likeness }],
    ontologies: [...ontologies, spec.entities],
    // Building the same requirements again would show nothing new.
    evaluation: specDigest(spec) === specDigest(before) ? evaluation : null,
  };
}

async function evolve(
  evolution: Evolution,
  build: ((spec: LoadedSpec) => Promise<RunState>) | null,
): Promise<void> {
  const { project, first, board } = evolution;
  const file = lineageFile(project, first);
  let lineage = await lineageOf(project, first);
  if (!build) lineage.evaluation = null;
  for (;;) {
    board.show({ generations: lineage.generations });
    const current = await latestOf(project, first, lineage);
    if (build && !lineage.evaluation) {
      lineage = { ...lineage, evaluation: (await build(current)).evaluation };
      await file.write(lineage);
    }
    const course = courseOf([first.spec.entities, ...lineage.ontologies]);
    if (course !== 'going') {
      await project.files.remove(file.path);
      board.show({ outcome: outcomeOf(course, lineage) });
      return;
    }
    lineage = await withNextGeneration(evolution, current, lineage);
    await file.write(lineage);
  }
}

/**
 * Evolves a spec until its ontology settles, going on from an unfinished evolution of it. With no
 * terms nothing is run, and only the ontology evolves.
 */
export async function startEvolution(
  project: Project,
  frontEnd: FrontEnd,
  subject: Subject,
  terms: RunTerms | null,
): Promise<Procedure<RunProgress>> {
  if (terms) checkMayRun(project);
  const first = await loadSubject(project, subject);
  const head = { activity: 'evolve', title: first.spec.title, subject: first.path } as const;
  return startBoard(project, frontEnd, head, async (board) => {
    const model = (await frontEnd.models())?.model;
    if (!model) throw needsModel('Evolving a spec');
    await evolve(
      { project, first, model, board },
      terms && ((spec) => runSpec(project, frontEnd, spec, terms, board)),
    );
  });
}
