import { describe, expect, it } from 'vitest';
import { addUserStatements } from '../../../src/interview/ledger/user-statements';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { extractEntities } from '../../../src/interviewers/builtin/extract-entities';
import { builtinInterviewer } from '../../../src/interviewers/builtin/builtin-interviewer';
import { classifyIdea } from '../../../src/interviewers/builtin/classify-idea';
import { settle, start } from '../../support/drive';
import { brownfield, fact, hold, itemOf, linesOf, opened, questionsOf, toAsk } from './transcript';

describe('recognising the work', () => {
  it.each([
    ['add rate limiting to the API', 'api', ['rate']],
    ['add rate limiting to the login endpoint', 'api', ['rate']],
    ['Add CSV export to the invoices page', 'web', ['export']],
    ['a CLI that renames photos by date', 'cli', ['rename']],
    ['a library to parse durations', 'library', []],
    ['a script that loads orders data nightly', 'data', ['scheduling']],
    ['fix the login bug', 'bug', ['fault-session']],
    ['Build a bug tracker', 'web', []],
    ['make search faster', 'performance', []],
    ['refactor the auth module', 'refactor', []],
    ['a website for my bakery', 'site', []],
    ['a notes app with search, no login', 'web', ['search']],
    ['a notes app without login, search or export', 'web', []],
    ['a notes app. Login is not needed, but search is.', 'web', ['search']],
    ['Please implement a website for a shelter where users can search pets', 'web', ['search']],
    ['Exports show the wrong totals', 'bug', ['fault-amounts']],
    ['A tool to tail logs', 'cli', ['logs']],
    ['An LRU cache for Rust', 'library', ['caching']],
    ['Load Stripe payouts into the warehouse', 'data', []],
    ['A service that shortens links', 'api', []],
    ['A mortgage calculator website', 'calculator', []],
    ['Find duplicated files', 'cli', []],
    ['I run a dive shop and want endpoints for logging fills', 'api', []],
    ["A TypeScript package for a shop's opening hours", 'library', []],
    ['Add logging middleware to the API', 'api', ['logging']],
    ["I'm a teacher building a web app with login and search", 'web', ['auth', 'search']],
    ['A web page of currently open requests, with search', 'web', ['search']],
    ['A CLI to fix subtitles that are out of sync', 'cli', []],
    ['A script that tidies up our exported chats', 'cli', []],
    ['A script that exports our orders', 'cli', ['export']],
    ['Desk booking for work, currently a group chat', 'web', ['booking']],
    ['Something in the browser for practising scales', 'web', []],
    ['Скрипт для удаления бэкапов', 'cli', ['delete', 'backup']],
    ['Add gift vouchers to checkout', 'general', ['pricing']],
    ['Eine Anwendung mit Suche, ohne Anmeldung', 'web', ['search']],
    ['Une application mobile pour réserver un court', 'app', ['booking']],
    ['La búsqueda no funciona', 'bug', []],
    ['会議室を予約するアプリ', 'web', ['booking']],
    ['重命名文件的命令行工具', 'cli', ['rename']],
    ['로그인 없이 검색되는 메모 앱', 'web', ['search']],
  ])('%s', (idea, kind, capabilities) => {
    const work = classifyIdea(start(idea));
    expect([work.kind.id, work.capabilities.map(({ id }) => id)]).toEqual([kind, capabilities]);
  });

  it.each([
    ['The import drops rows with accents', 'bug'],
    ['Warn users who type the wrong postcode', 'general'],
    ['Add caching', 'general'],
    ['The contact list puts some people at the bottom.', 'bug'],
    ['Two customers got each other’s files. Can you sort this out?', 'bug'],
    ['Our standings keep ending level. Add tie-breaks.', 'general'],
    ['The header should show the date', 'general'],
    ['After a user signs up, email them a welcome message', 'general'],
    ['The contact list: add a map', 'general'],
    ['Our customers are asking for dark mode', 'web'],
    ['Add a spell checker that underlines a typo and offers to fix it', 'general'],
    ['The search page hangs on long queries. It must return in a second.', 'bug'],
  ])('in a React project, "%s" is %s work', (idea, kind) => {
    const context = brownfield(fact('framework', 'React', 'Uses React'));
    expect(classifyIdea({ ...start(idea), context }).kind.id).toBe(kind);
  });

  it.each([
    ['An app for our restaurant to manage suppliers', 'suppliers'],
    ['Quero um aplicativo de receitas', 'recipes'],
    ['A lost property page for our school, where families claim things', 'items'],
    ["I'm a farrier with 180 horses on the books. I want an app for visits.", 'items'],
    ['An API for recipes', 'recipes'],
  ])('"%s" is about %s', (idea, things) => {
    expect(classifyIdea(start(idea)).subject.things).toBe(things);
  });

  it.each([
    ['A recipe app. Each recipe has a title, a photo and steps.', ['Recipe', 'Photo']],
    ['a bot that posts new GitHub issues', ['Issue', 'GitHub']],
    ['an app to track my houseplants', ['Houseplant']],
    ['in order to make it work, report the total', []],
  ])('finds the entities in: %s', (text, names) => {
    expect(extractEntities(text).map(({ name }) => name)).toEqual(names);
  });
});

describe('the opening', () => {
  it('skips what the idea says, quoting it', async () => {
    const interview = await opened(
      'add rate limiting to the API, 100 requests per minute per API key',
    );
    expect(toAsk(interview)).not.toContain('rate.key');
    expect(itemOf(interview, 'rate.limit').resolution.source).toEqual({
      from: 'idea',
      quote: '100 requests per minute per API key',
    });
  });

  it.each(['maybe per user', 'not per user'])('still asks after "%s"', async (words) => {
    expect(toAsk(await opened(`add rate limiting to the API, ${words}`))).toContain('rate.key');
  });

  it('takes the stack from the workspace, and cites related code', async () => {
    const code = fact('code', 'throttle', 'throttle() delays outgoing calls');
    const interview = await opened(
      'add rate limiting',
      brownfield(fact('framework', 'Express', 'Uses Express'), code),
    );
    expect(itemOf(interview, 'workspace.test-command').status).toBe('observed');
    expect(toAsk(interview)[0]).toBe('general.place');
    expect(toAsk(interview)).not.toContain('stack');
    expect(itemOf(interview, 'rate.limit').question.citations[0].quote).toBe('throttle');
  });

  it.each([
    'a CLI that renames photos',
    'a script to delete old branches',
    'migrate the users table',
    'a tool that moves old files',
    'a script to overwrite headers',
  ])('asks about collisions and undo for: %s', async (idea) => {
    const weighty = (await opened(idea)).items
      .filter(({ impact }) => impact === 'high')
      .map(({ concern }) => concern);
    expect(weighty).toEqual(
      expect.arrayContaining([expect.stringMatching(/collision$/), 'safety.undo']),
    );
  });

  it.each([
    ['Checkout is broken', true],
    ['The import drops rows with accents', false],
  ])('"%s" is asked for its symptom: %s', async (idea, isAsked) => {
    expect(toAsk(await opened(idea, brownfield())).includes('bug.symptom')).toBe(isAsked);
  });

  it('asks a new interface about its look and its navigation', async () => {
    expect(toAsk(await opened('a recipe app'))).toEqual(
      expect.arrayContaining(['ui.look', 'ui.navigation']),
    );
  });

  it('asks a new interface for the rules of its trade', async () => {
    expect(toAsk(await opened('a web app for a pigeon race'))).toContain('rules.working');
  });

  it('keeps the criteria of a requirements document word for word, and asks nothing', async () => {
    const criteria = [
      '`SAVE10` on a $50 cart gives **$45**',
      'An expired code shows "Code expired"',
    ];
    const idea = `# Coupons\n\nShoppers can apply a coupon.\n\nAcceptance criteria:\n${criteria.map((line) => `- [ ] ${line}`).join('\n')}\n\n## Out of scope\n- Gift cards`;
    const interview = await hold(idea);
    expect(questionsOf(interview)).toEqual([]);
    expect(linesOf(interview, 'criteria')).toEqual(criteria);
    expect(linesOf(interview, 'nonGoals')).toEqual(['Gift cards']);
    expect(getSpecStatus(interview)).toBe('PASSED');
  });

  it('asks about what an imported answer names, and settles nothing from it', async () => {
    const statement = {
      title: 'Limit',
      concern: 'imported',
      dimension: 'goal',
      prompt: 'What limit?',
      text: 'Count per user. We also want caching.',
    };
    const { interview, exchanges } = addUserStatements(start('add rate limiting to the API'), [
      statement,
    ]);
    const imported = { ...interview, rounds: [{ number: 1, kind: 'imported', exchanges }] };
    const asked = toAsk(await settle(imported, builtinInterviewer));
    expect(asked).toEqual(expect.arrayContaining(['caching.stale', 'rate.key']));
  });

  it.each(['word ', '1'])('opens an idea of the largest size made of %j', async (piece) => {
    const interview = await opened(`tool ${piece.repeat(200_000 / piece.length)}`);
    expect(interview.items.length).toBeGreaterThan(0);
  });
});
