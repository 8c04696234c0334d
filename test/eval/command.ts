import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import {
  connect,
  countOf,
  interviewerOf,
  readArguments,
  trialOptionsOf,
  USAGE,
  type Environment,
  type Values,
} from './arguments';
import { summarise, summariseProbes, summaryText } from './figures';
import { runProbe } from './probe';
import { judgeProbes } from './probe-judge';
import { findGitDirectory } from './repository';
import {
  loadProbes,
  loadResults,
  saveProbe,
  saveResult,
  type ProbeResult,
  type Result,
} from './result';
import { loadScenarios, type Scenario } from './scenario';
import { runTrial } from './trial';

interface Terminal {
  cwd: string;
  env: Environment;
  print(text: string): void;
  warn(text: string): void;
}

interface Outcomes {
  results: Result[];
  probes: ProbeResult[];
}

/** Checks the clones first, so that a missing one costs no call. */
async function scenariosOf(files: string[], values: Values, terminal: Terminal) {
  const [file] = files;
  if (file === undefined || files.length > 1) throw new Error('Name one scenario file.');
  const { clones, user } = trialOptionsOf(values, terminal.cwd);
  const scenarios = await loadScenarios(file, values.only?.split(','));
  for (const { id, repository, natural, probe } of scenarios) {
    if (repository) await findGitDirectory(repository, clones);
    if (user === 'natural' && !probe && !natural.changeOfMind)
      terminal.warn(`${id} has no natural.changeOfMind, so its user will not change its mind.`);
  }
  return scenarios;
}

async function runFile(files: string[], values: Values, terminal: Terminal): Promise<Outcomes> {
  const { cwd, env } = terminal;
  const interviewer = interviewerOf(values, env);
  const options = trialOptionsOf(values, cwd);
  const parallel = countOf(values, 'parallel') ?? 1;
  const waiting = await scenariosOf(files, values, terminal);
  const stamp = new Date().toISOString().replaceAll(':', '-');
  const out = path.resolve(cwd, values.out ?? path.join('test-results', 'eval', stamp));
  await mkdir(out, { recursive: true });
  terminal.warn(`Saving to ${out}`);
  const outcomes: Outcomes = { results: [], probes: [] };

  async function run(scenario: Scenario): Promise<string> {
    const { probe } = scenario;
    if (probe) {
      const result = await runProbe({ ...scenario, probe }, interviewer, options.clones);
      await saveProbe(out, result);
      outcomes.probes.push(result);
      return result.failure ?? 'saved, for --report to judge';
    }
    const others = { user: connect('user', values, env), judge: connect('judge', values, env) };
    const result = await runTrial(scenario, { ...interviewer, ...others }, options);
    await saveResult(out, result);
    outcomes.results.push(result);
    return result.failure ?? 'judged';
  }
  async function work(): Promise<void> {
    for (let scenario = waiting.shift(); scenario; scenario = waiting.shift())
      terminal.warn(`${scenario.id}: ${await run(scenario)}`);
  }
  await Promise.all(Array.from({ length: Math.min(parallel, waiting.length) }, work));
  return outcomes;
}

const lacksVerdict = ({ verdict, failure }: ProbeResult): boolean => !verdict && failure === null;

/** Judges the probes that have no verdict, and saves the verdicts, so a second report is free. */
async function reportedProbes(folders: string[], values: Values, terminal: Terminal) {
  const saved = await Promise.all(
    folders.map(async (folder) => (await loadProbes(folder)).map((probe) => ({ folder, probe }))),
  );
  const probes = saved.flat().map(({ probe }) => probe);
  if (!probes.some(lacksVerdict)) return probes;
  await judgeProbes(connect('judge', values, terminal.env), probes.filter(lacksVerdict));
  for (const { folder, probe } of saved.flat()) await saveProbe(folder, probe);
  const skipped = probes.filter(lacksVerdict).map(({ id }) => id);
  if (skipped.length > 0)
    throw new Error(`The judge left out ${skipped.join(', ')}. Report again.`);
  return probes;
}

async function report(folders: string[], values: Values, terminal: Terminal): Promise<Outcomes> {
  const results = (await Promise.all(folders.map(loadResults))).flat();
  const probes = await reportedProbes(folders, values, terminal);
  if (results.length + probes.length === 0)
    throw new Error('No results were found. Name the --out of a run.');
  return { results, probes };
}

/** Returns the exit status: 1 when a scenario failed, 2 for wrong usage. */
export async function evalCommand(args: string[], terminal: Terminal): Promise<number> {
  try {
    const { values, positionals } = readArguments(args);
    const paths = positionals.map((each) => path.resolve(terminal.cwd, each));
    const { results, probes } = await (values.report ? report : runFile)(paths, values, terminal);
    for (const summary of [...summarise(results), ...summariseProbes(probes)]) {
      terminal.print(values.json ? JSON.stringify(summary) : summaryText(summary));
    }
    return [...results, ...probes].some(({ failure }) => failure !== null) ? 1 : 0;
  } catch (error) {
    terminal.warn(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
    return 2;
  }
}
