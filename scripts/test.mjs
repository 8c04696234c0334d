import {
  firstAvailable,
  obtainBrowser,
  obtainCodeServer,
  obtainDesktop,
  Unavailable,
} from './editors.mjs';
import { fail, installDependencies, runNode, runTool } from './project.mjs';

const browserEditor = () => obtainBrowser() && obtainCodeServer() && 'code-server';
const desktopEditor = async () => (await obtainDesktop()) && 'desktop';

/** Each suite tells whether it passed, or throws `Unavailable` if it cannot get an editor. */
const SUITES = {
  checks: () =>
    [
      runTool('prettier', 'prettier', '--check', '.'),
      runTool('eslint', 'eslint', '--max-warnings=0', '.'),
      runTool('dependency-cruiser', 'depcruise', 'src', 'webview'),
      runTool('typescript', 'tsc', '-p', '.'),
      runTool('typescript', 'tsc', '-p', 'webview'),
    ].every(Boolean),
  unit: (args) => runTool('vitest', 'vitest', 'run', ...args),
  host: async (args) =>
    runNode('test/host/launch.mjs', await firstAvailable(desktopEditor, browserEditor), ...args),
  e2e: (args) =>
    browserEditor() && runTool('@playwright/test', 'playwright', 'test', '-c', 'test/e2e', ...args),
  interop: (args) =>
    runTool('vitest', 'vitest', 'run', '--config', 'test/interop/vitest.config.mjs', ...args),
  'local-model': (args) =>
    runTool('vitest', 'vitest', 'run', '--config', 'test/local-model/vitest.config.mjs', ...args),
};

/** These install other projects' tools or a model, so they run only when they are named. */
const ON_REQUEST = ['interop', 'local-model'];
const USUAL_SUITES = Object.keys(SUITES).filter((name) => !ON_REQUEST.includes(name));

function parseArguments(words) {
  const end = words.findIndex((word) => !Object.hasOwn(SUITES, word));
  const [names, args] = end === -1 ? [words, []] : [words.slice(0, end), words.slice(end)];
  if (args.length > 0 && (names.length !== 1 || names[0] === 'checks')) {
    fail(
      `Unexpected "${args[0]}". The suites are ${Object.keys(SUITES).join(', ')}.\n` +
        'Arguments for a runner go after one suite, as in: npm test -- unit ledger',
      2,
    );
  }
  return { names: names.length > 0 ? names : USUAL_SUITES, args };
}

async function outcomeOf(suite, args) {
  try {
    return (await suite(args)) ? 'passed' : 'failed';
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    console.log(error.message);
    return process.env.CI === 'true' ? 'failed: no editor' : 'skipped: no editor';
  }
}

const { names, args } = parseArguments(process.argv.slice(2));
installDependencies();
const summary = [];
for (const name of names) {
  console.log(`\n== ${name} ==`);
  const outcome = await outcomeOf(SUITES[name], args);
  if (outcome.startsWith('failed')) process.exitCode = 1;
  summary.push(`${name.padEnd(12)}${outcome}`);
}
console.log(`\n${summary.join('\n')}`);
