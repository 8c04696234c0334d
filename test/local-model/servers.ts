import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { setPriority } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import { cached, condaProgram, downloadWeights, WEIGHTS } from './install-servers';

export const MODEL = path.posix.basename(WEIGHTS).toLowerCase();
const LOW_PRIORITY = 10;

const ollama = () => condaProgram('ollama', '0.24.0', 'ollama');
const llamaServer = () => condaProgram('llama.cpp', '9222', 'llama-server');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function serve(program, args, env, port) {
  const server = spawn(program, args, { env, stdio: 'ignore' });
  await once(server, 'spawn');
  setPriority(server.pid, LOW_PRIORITY);
  const ended = once(server, 'exit');
  // Asked to end, not killed, so that Ollama takes the model's own process with it.
  const stop = async () => {
    server.kill();
    await ended;
  };
  const baseUrl = `http://127.0.0.1:${port}/v1`;
  const answers = async () => {
    if (!(await fetch(`${baseUrl}/models`)).ok) throw new Error(`${program} did not start.`);
  };
  await vi.waitFor(answers, { timeout: 120_000, interval: 200 }).catch(async (error) => {
    await stop();
    throw error;
  });
  return { baseUrl, env, stop };
}

async function serveOllama(home, contextTokens) {
  const port = await freePort();
  const env = {
    HOME: home,
    OLLAMA_HOST: `127.0.0.1:${port}`,
    OLLAMA_CONTEXT_LENGTH: String(contextTokens),
    OLLAMA_NO_CLOUD: '1',
  };
  return serve(await ollama(), ['serve'], env, port);
}

/** A home in which Ollama has imported the weights. Its GGUF file serves llama.cpp too. */
function modelHome() {
  return cached(`${MODEL}-q8_0`, async (home) => {
    const weights = path.join(home, 'weights');
    await downloadWeights(weights);
    // One thread: several wait on each other, and crawl, when anything else wants a core.
    await writeFile(path.join(weights, 'Modelfile'), 'FROM .\nPARAMETER num_thread 1\n');
    const { env, stop } = await serveOllama(home, 2048);
    const create = ['create', MODEL, '--quantize', 'q8_0'];
    // Its spinner fills the default buffer while a larger model is converted.
    const options = { cwd: weights, env, maxBuffer: Infinity };
    await promisify(execFile)(await ollama(), create, options).finally(stop);
    await rm(weights, { recursive: true });
  });
}

async function ggufFile() {
  const models = path.join(await modelHome(), '.ollama', 'models');
  const manifest = path.join(models, 'manifests/registry.ollama.ai/library', MODEL, 'latest');
  const { layers } = JSON.parse(await readFile(manifest, 'utf8'));
  const { digest } = layers.find(({ mediaType }) => mediaType.endsWith('.model'));
  return path.join(models, 'blobs', digest.replace(':', '-'));
}

async function serveLlamaCpp(contextTokens) {
  const port = await freePort();
  const args = [
    ...['--model', await ggufFile(), '--ctx-size', String(contextTokens)],
    ...['--parallel', '1', '--threads', '1', '--host', '127.0.0.1', '--port', String(port)],
  ];
  return serve(await llamaServer(), args, { HOME: await modelHome() }, port);
}

export async function installEverything() {
  await llamaServer();
  await modelHome();
}

/** The base URL of a server on loopback that ends with the test. */
export async function startServer(name: 'Ollama' | 'llama.cpp', contextTokens: number) {
  const { baseUrl, stop } =
    name === 'Ollama'
      ? await serveOllama(await modelHome(), contextTokens)
      : await serveLlamaCpp(contextTokens);
  onTestFinished(stop);
  return baseUrl;
}
