import { assertEquals } from "@std/assert";
import { outcomeOf } from "../guards/analysis/claims/runs/outcomes.ts";
import { checkOf, isTestRun } from "../guards/analysis/claims/runs/runners.ts";
import { linesOf, readSummary } from "../guards/analysis/claims/runs/summaries.ts";

const FIXTURES = new URL("fixtures/runners/", import.meta.url);
const ENDINGS = { pass: "passed", fail: "failed", none: "empty" };

function commandOf(line, followedBy = "") {
  const [invoked, ...args] = line.split(" ");
  const script = { text: line };
  return { program: invoked.split("/").at(-1), invoked, args, wrappers: [], text: line, followedBy, script };
}

/** How a check is taken to have ended when a pipe hides its exit status and all but its last lines. */
function behindTail(kind, output, count, joiner = "|") {
  const lines = linesOf(output.trimEnd().split("\n").slice(-count).join("\n"));
  const commands = [commandOf(`./${kind}.sh`, joiner), commandOf("tail")];
  const summary = readSummary(lines);
  const ran = { commands, at: 0, result: { status: "ok", output }, lines };
  return { ...outcomeOf(kind, checkOf(commands[0]), ran, summary), ...summary };
}

for (const kind of ["tests", "lint", "types", "build"]) {
  Deno.test(`real output is read without its exit status: ${kind}`, () => {
    const wrong = [];
    for (const { name } of Deno.readDirSync(new URL(kind, FIXTURES))) {
      const [, runner, ending] = /^([\w-]+)\.(pass|fail|none)/.exec(name);
      const output = Deno.readTextFileSync(new URL(`${kind}/${name}`, FIXTURES));
      // A pipe may have left only the empty packages of a larger run.
      const { ended, tallies } = behindTail(kind, output, Infinity, ending === "none" ? ";" : "|");
      // Many linters and compilers pass in silence.
      const isSilent = kind !== "tests" && ending === "pass" && ended === "unclear";
      if (ended !== ENDINGS[ending] && !isSilent) wrong.push(`${name}: ${ended}`);
      // Go and Gradle give no figures for a passing run.
      const isCounted = kind === "tests" && ending === "pass" && !/^(?:go|gradle)$/.test(runner);
      if (isCounted && `${tallies}` !== "3") wrong.push(`${name}: counts ${tallies}`);
      for (const count of [6, 10, 20]) {
        if (ending === "fail" && behindTail(kind, output, count).ended === "passed") {
          wrong.push(`${name}: tail -${count}`);
        }
      }
    }
    assertEquals(wrong, []);
  });
}

Deno.test("a line that a test logs is no tally", () => {
  const logged = [
    "[10:06:37.138] [Limiter] Task 2 failed: 101",
    "Upload 3 failed after 2 tries",
    "3 errors found",
    '{"passed": 4, "failed": 2}',
    "✓ reports 2 failed uploads (3 ms)",
  ];
  assertEquals(logged.filter((line) => readSummary([line]).seen), []);
});

Deno.test("test runs are told from other commands", () => {
  const runs = [
    "python3.12 -m pytest -x",
    ".venv/bin/pytest",
    "coverage run -m unittest",
    "npm t",
    "pnpm --filter web test",
    "yarn jest",
    "node --test",
    "node node_modules/.bin/jest",
    "bun test",
    "cargo +nightly nextest run",
    "./mvnw -q verify",
    "dotnet test",
    "php artisan test",
    "make -C api test",
    "sh scripts/run-tests.sh",
    "ruby -Itest test/cart_test.rb",
  ];
  const others = [
    "echo pytest",
    "test -f a",
    "npm ci",
    "npm install jest",
    "pytest --co",
    "jest --listTests",
    "go build ./...",
    "make -n test",
    "npm run build",
    "git commit -m test",
    "mkdir tests",
    "python app.py",
    "./deploy.sh",
  ];
  assertEquals(runs.filter((line) => !isTestRun(commandOf(line))), []);
  assertEquals(others.filter((line) => isTestRun(commandOf(line))), []);
});

Deno.test("a run of some tests is told from a run of all", () => {
  const isPartial = (line) => checkOf(commandOf(line)).selection.length > 0;
  const all = [
    "pytest -q tests/",
    "go test -count 1 ./...",
    "vitest run",
    "mvn clean test",
    "npm run test:ci",
    "pytest -n auto",
  ];
  const some = [
    "pytest -k tax",
    "go test ./cart",
    "cargo test refund",
    "npm test -- cart",
    "mvn test -Dtest=Cart",
  ];
  assertEquals(all.filter(isPartial), []);
  assertEquals(some.filter((line) => !isPartial(line)), []);
});
