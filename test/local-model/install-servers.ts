import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { findProgram, run } from '../../scripts/project.mjs';

const CACHE = path.join(
  process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'),
  'deep-interview',
);

/** The default is Apache-2.0, 270 MB, and weak enough to go wrong in most ways that a model can. */
export const WEIGHTS =
  process.env.DEEP_INTERVIEW_LOCAL_MODEL || 'HuggingFaceTB/SmolLM2-135M-Instruct';
const WEIGHT_FILES = [
  'config.json',
  'generation_config.json',
  'model.safetensors',
  'special_tokens_map.json',
  'tokenizer.json',
  'tokenizer_config.json',
];

/** A folder in the cache, filled by `fill` unless an earlier run finished that. */
export async function cached(name, fill) {
  const folder = path.join(CACHE, name);
  const mark = path.join(folder, '.installed');
  if (existsSync(mark)) return folder;
  await rm(folder, { recursive: true, force: true });
  await fill(folder);
  await writeFile(mark, '');
  return folder;
}

/** The path of a program from conda-forge's CPU build of a package. */
export async function condaProgram(name, version, program) {
  const prefix = await cached(`${name}-${version}`, (folder) => {
    const conda = findProgram('micromamba', 'mamba', 'conda');
    if (!conda) throw new Error(`Fetching ${name} needs micromamba, mamba or conda on PATH.`);
    const source = ['--override-channels', '-c', 'conda-forge', `${name}=${version}=cpu*`];
    if (!run(conda, ['create', '--yes', '--quiet', '--prefix', folder, ...source])) {
      throw new Error(`${name} ${version} could not be fetched from conda-forge.`);
    }
  });
  return path.join(prefix, 'bin', program);
}

export async function downloadWeights(folder) {
  await mkdir(folder, { recursive: true });
  for (const file of WEIGHT_FILES) {
    const url = `https://huggingface.co/${WEIGHTS}/resolve/main/${file}`;
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    await pipeline(response.body, createWriteStream(path.join(folder, file)));
  }
}
