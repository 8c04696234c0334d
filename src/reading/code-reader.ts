import { listSome, plural } from '../common/text-helpers';
import type { Excerpt, KeptRead } from '../interview/workspace-context';
import { estimateTokens } from '../models/estimate-tokens';
import { listWorkspaceFiles } from '../workspace/list-files';
import type { SecretMasker } from '../workspace/secrets/redact-secrets';
import type { Workspace } from '../workspace/workspace-reader';
import { answerRequest } from './answer-request';
import { notePassage, type ReadPassage } from './read-passage';
import { describeRequest, readRequestSchema, type ReadRequest } from './read-request';
import { MAX_REQUESTS_A_STEP, readingCaps, type ReadingCaps } from './reading-caps';
import { mapSection } from './repository-map';
import { readStandingRules, rulesSection, type StandingRules } from './standing-rules';

/** With less room than this, a request is put off rather than answered with a scrap. */
const MIN_REQUEST_TOKENS = 120;
/** The rules and the map may each take this share of the material. */
const OPENING_SHARE = 0.2;
const MIN_OPENING_TOKENS = 40;
const OUT_OF_STEPS = 'The model used all its steps of reading, and may have wanted more.';
const DROPPED_NOTE = '# Note: earlier reads are no longer shown, for lack of room.';

export interface CodeReaderOptions {
  /** Null when no folder is open. There is then no material, and no step. */
  workspace: Workspace | null;
  contextTokens: number;
  /** The steps that may still be taken. */
  maxSteps: number;
  /** From an earlier reader's `kept()`. */
  kept?: readonly KeptRead[];
  /** For secrets that the workspace does not know of, such as those in a verify command. */
  mask?: SecretMasker;
  signal: AbortSignal;
}

const costOf = (passages: ReadPassage[]): number =>
  passages.reduce((sum, { text }) => sum + estimateTokens(`${text}\n\n`), 0);

function toRequest(read: Excerpt | KeptRead): ReadRequest {
  if (!('lines' in read)) return readRequestSchema.parse(read);
  const { path, firstLine, lines } = read;
  return { path, from: firstLine, to: firstLine + Math.max(lines.length - 1, 0) };
}

/** What a model has seen of the workspace, and the steps in which it may ask for more. */
export class CodeReader {
  private readonly caps: ReadingCaps;
  private readonly passages: ReadPassage[] = [];
  /** The last material began at this passage, and had this many tokens for passages. */
  private view: { start: number; room: number };
  private readonly omissions = new Set<string>();
  private opening: { tokens: number; text: string } | undefined;
  private steps: number;

  private constructor(
    private readonly options: CodeReaderOptions,
    private readonly files: string[],
    private readonly rules: StandingRules,
  ) {
    this.caps = readingCaps(options.contextTokens);
    this.view = { start: 0, room: this.caps.total };
    this.steps = files.length > 0 ? options.maxSteps : 0;
  }

  static async open(options: CodeReaderOptions): Promise<CodeReader> {
    const { workspace, kept = [], signal } = options;
    if (!workspace) return new CodeReader(options, [], { paths: [], files: [] });
    const { files, notes } = await listWorkspaceFiles(workspace, signal);
    const reader = new CodeReader(options, files, await readStandingRules(workspace, files));
    for (const note of notes) reader.omissions.add(note);
    await reader.add(kept, Infinity);
    return reader;
  }

  get stepsLeft(): number {
    return this.steps;
  }

  /** Whether the workspace has this file, and the gate lets it through. */
  hasFile(path: string): boolean {
    return this.files.includes(path);
  }

  /** One step. After a cancel, what had been read is kept and the step is not counted. */
  async read(
    requests: readonly ReadRequest[],
    signal: AbortSignal,
    onProgress?: (text: string) => void,
  ): Promise<void> {
    if (this.steps <= 0) {
      this.omissions.add(OUT_OF_STEPS);
      return;
    }
    const wanted = requests.slice(0, MAX_REQUESTS_A_STEP);
    onProgress?.(describeStep(wanted));
    let room = Math.min(this.caps.step, this.view.room);
    let done = 0;
    for (const request of wanted) {
      if (room < MIN_REQUEST_TOKENS) break;
      const passages = await this.answer(request, room, signal);
      this.append(passages);
      room -= costOf(passages);
      done++;
    }
    if (done < requests.length) this.append([putOffNote(requests.length - done)]);
    if (--this.steps === 0) this.omissions.add(OUT_OF_STEPS);
  }

  /**
   * Shows first guesses or cited lines, as whole definitions, at the cost of no step. Give the best
   * first: those past `tokens` are skipped.
   */
  async add(reads: readonly (Excerpt | KeptRead)[], tokens = this.caps.step): Promise<void> {
    let room = tokens;
    for (const read of reads) {
      if (room < MIN_REQUEST_TOKENS) break;
      const passages = await this.answer(toRequest(read), room, this.options.signal);
      // The model did not ask, so a note on why there is nothing would only puzzle it.
      const found = passages.some(({ source }) => source) ? passages : [];
      this.append(found);
      room -= costOf(found);
    }
  }

  /** Like `add`, within a smaller cap, since keyword matches are often wrong. */
  addGuesses(excerpts: readonly Excerpt[]): Promise<void> {
    return this.add(excerpts, this.caps.guesses);
  }

  /** Everything that was read, in order, in a form that can be stored. */
  kept(): KeptRead[] {
    const sources = this.passages.flatMap(({ source }) => source ?? []);
    const keys = sources.map((source) => JSON.stringify(source));
    return sources.filter((_, index) => keys.lastIndexOf(keys[index] ?? '') === index);
  }

  /**
   * The rules, the map and what was read, in at most `tokens`. It grows only at the end until it is
   * full, and then the oldest reads make way.
   */
  material(tokens: number): string {
    const limit = Math.min(tokens, this.caps.total);
    const opening = this.openingWithin(limit * OPENING_SHARE);
    const room = limit - estimateTokens(`${opening}\n\n${DROPPED_NOTE}\n\n`);
    let left = room;
    const start = this.passages.findLastIndex((each) => (left -= costOf([each])) < 0) + 1;
    this.view = { start, room };
    if (start > 0)
      this.omissions.add('Not all that was read fitted in the model’s context at once.');
    const dropped = start > 0 && room >= 0 ? DROPPED_NOTE : '';
    const shown = this.passages.slice(start).map(({ text }) => text);
    return [opening, dropped, ...shown].filter((part) => part !== '').join('\n\n');
  }

  /** Sentences for the user, on what a cap or the gate kept from the model. */
  leftOut(): string[] {
    return [...this.omissions];
  }

  /** Its size is halved until it fits, so that a slightly longer prompt does not change its start. */
  private openingWithin(most: number): string {
    let tokens = this.caps.opening;
    while (tokens > most && tokens >= MIN_OPENING_TOKENS) tokens /= 2;
    if (this.opening?.tokens === tokens) return this.opening.text;
    const { text: rules, cut } = rulesSection(this.rules, tokens);
    if (cut.length > 0) this.omissions.add(`The standing rules were cut to fit: ${listSome(cut)}.`);
    const map = tokens < MIN_OPENING_TOKENS ? '' : mapSection(this.files, tokens);
    this.opening = {
      tokens,
      text: [this.masked(rules), map].filter((part) => part !== '').join('\n\n'),
    };
    return this.opening.text;
  }

  private async answer(
    request: ReadRequest,
    room: number,
    signal: AbortSignal,
  ): Promise<ReadPassage[]> {
    const { workspace } = this.options;
    if (!workspace) return [];
    const tokens = Math.min(this.caps.request, room);
    const searchTokens = Math.min(this.caps.search, room);
    const inView = this.passages.slice(this.view.start);
    const scope = { workspace, files: this.files, inView, tokens, searchTokens, signal };
    const passages = await answerRequest(scope, request);
    return passages.map((each) => ({ ...each, text: this.masked(each.text) }));
  }

  /** The empty path marks the text as coming from files, and not from prose or a command's output. */
  private masked(text: string): string {
    return this.options.mask?.(text, '') ?? text;
  }

  private append(passages: ReadPassage[]): void {
    this.passages.push(...passages);
    for (const { leftOut } of passages) if (leftOut) this.omissions.add(leftOut);
  }
}

function describeStep(requests: ReadRequest[]): string {
  return `Reading ${listSome([...new Set(requests.map(describeRequest))], 4)}`;
}

function putOffNote(count: number): ReadPassage {
  return notePassage(
    `this step was full before its last ${plural(count, 'request')}.`,
    'The model asked for more at once than one step of reading holds.',
  );
}
