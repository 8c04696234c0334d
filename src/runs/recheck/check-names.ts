// What a path alone says about whether a file checks the work. A doubt counts as yes: putting back
// a file that makes no difference costs only a second run of the commands.

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

const TEST = anyOf(
  /(?:^|\/)[._]*(?:[\w.]+[-_.])?(?:[Tt]ests?|[Ss]pecs?|e2e)(?:[-_]?(?:data|ing|utils?|helpers?|support|cases|suite))?_*\//,
  /(?:^|\/)_*(?:\w+Test|t|cypress|fixtures?|mocks?|snapshots?|goldens?|expected|cases|cassettes|step_definitions)_*\//,
  /(?:^|\/)(?:tests?|conftest|setupTests|fixtures?|expected|golden)(?:[._-][^/]*)?$/,
  /[._-](?:tests?|spec|cy|e2e|test-d|fixtures?|expected|golden|approved|verified)\.[^/]+$/,
  /(?:[a-z](?:Tests?|Spec|IT)|(?:^|\/)[Tt]est[A-Z]\w*)\.\w+$|\.(?:snap|ambr|golden|expected|feature|bats|t)$/,
);

const TOOLS =
  'jest|vitest|vite|mocha|ava|karma|jasmine|playwright|cypress|wdio|babel|swc|eslint|prettier|biome|stylelint|nyc|c8|tap|npm|yarn|pnpm|pylint|coverage|rubocop|golangci|shellcheck|markdownlint';

const RUNNER_CONFIG = anyOf(
  new RegExp(
    String.raw`(?:^|/)\.?(?:${TOOLS})(?:rc|ignore|[.-](?:config|conf|setup|workspace|opts))(?:\.[^/]+)?$`,
  ),
  new RegExp(String.raw`(?:^|/)\.?(?:${TOOLS})\.(?:jsonc?|ya?ml|toml)$`),
  /(?:^|\/)(?:package\.json|[jt]sconfig[^/]*\.json|deno\.jsonc?|bunfig\.toml|turbo\.json|nx\.json|\.pnpmfile\.cjs|node\.config\.json)$/,
  /(?:^|\/)(?:(?:GNUm|[Mm])akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|Rakefile|CMakeLists\.txt|meson\.build|gradlew|mvnw)$|\.(?:mk|cmake)$/,
  /(?:^|\/)(?:pyproject\.toml|setup\.cfg|\.?(?:pytest|tox|mypy)\.(?:ini|toml)|\.flake8|\.?ruff\.toml|pyrightconfig\.json|noxfile\.py|\.pre-commit-config\.yaml)$/,
  /(?:^|\/)(?:Cargo\.toml|\.cargo\/config(?:\.toml)?|\.?(?:clippy|rustfmt|nextest)\.toml|go\.work|\.rspec|composer\.json|phpunit\.[^/]+|phpstan\.[^/]+)$/,
  /(?:^|\/)(?:pom\.xml|\.mvn\/[^/]+|(?:build|settings)\.gradle(?:\.kts)?|gradle\.properties|[^/]+\.runsettings|\.env\.test[^/]*)$/,
  // Python loads these unasked, or in place of its own test runner.
  /(?:^|\/)(?:conftest|sitecustomize|usercustomize)\.py$|^(?:src\/)?(?:_?pytest|unittest|doctest)(?:\.py$|\/)/,
);

const TOOL_FOLDER = /(?:^|\/)\.?(?:scripts?|tools?|ci|checks?|hack|github|husky)\//;
const CHECKING_NAME =
  /(?:^|[/._-])(?:check(?:s|er)?|verify|validate|lint|smoke|ci|assert\w*|accept\w*|grade\w*)(?:[._-][^/]*)?$/i;

/** A test, or a fixture, snapshot or helper that lies with the tests. A folder ends in a slash. */
export function isTestPath(file: string): boolean {
  return TEST.test(file);
}

/** Configuration or a hook that a test runner, a linter or a task runner finds by its name. */
export function isRunnerConfig(file: string): boolean {
  return RUNNER_CONFIG.test(file);
}

/** Only meaningful for a file that a command runs: `validate.js` may as well be the product. */
export function isNamedAsCheck(file: string): boolean {
  return isTestPath(file) || CHECKING_NAME.test(file);
}

export function isInToolFolder(file: string): boolean {
  return TOOL_FOLDER.test(file);
}

export function isInProductFolder(file: string): boolean {
  return /(?:^|\/)(?:src|lib|app|cmd|dist)\//.test(file) && !isInToolFolder(file);
}
