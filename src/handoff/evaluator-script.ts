/** The source of a Node script that holds any command to the evaluator's contract. */
export function evaluatorScript(command: string): string {
  return String.raw`// Runs the mission's command in the current folder. Whatever happens, it exits with 0 and prints
// only {"pass": boolean, "score"?: number}. The command's own output goes to standard error.
import { spawn } from 'node:child_process';

const COMMAND = ${JSON.stringify(command)};
// oh-my-claudecode ends an evaluator that prints more than 1 MB.
const KEPT_CHARACTERS = 64 * 1024;

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function verdictOf(output, succeeded) {
  const lastLine = output.trim().split('\n').at(-1).trim();
  const own = [output, lastLine].map(parsed).find((each) => typeof each?.pass === 'boolean');
  const isNumber = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(lastLine);
  const score = own ? own.score : isNumber ? Number(lastLine) : undefined;
  const pass = own ? own.pass : succeeded;
  return Number.isFinite(score) ? { pass, score } : { pass };
}

const child = spawn(COMMAND, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
const kept = { stdout: '', stderr: '' };
for (const name of ['stdout', 'stderr']) {
  child[name].setEncoding('utf8').on('data', (chunk) => {
    kept[name] = (kept[name] + chunk).slice(-KEPT_CHARACTERS);
  });
}
child.on('error', (error) => (kept.stderr += error.message));
child.on('close', (code) => {
  process.stderr.write(kept.stdout + kept.stderr);
  console.log(JSON.stringify(verdictOf(kept.stdout, code === 0)));
});
`;
}
