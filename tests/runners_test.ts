import { assertEquals } from "@std/assert";
import { checkOf, isTestRun } from "../guards/analysis/claims/runs/runners.ts";
import { linesOf, readSummary } from "../guards/analysis/claims/runs/summaries.ts";

const FIXTURES = new URL("fixtures/runners/", import.meta.url);

function commandOf(line) {
  const [invoked, ...args] = line.split(" ");
  return { program: invoked.split("/").at(-1), invoked, args, wrappers: [] };
}

Deno.test("each runner's summary is read", () => {
  for (const { name } of Deno.readDirSync(FIXTURES)) {
    const [runner, ending] = name.split(".");
    if (ending === "md") continue;
    const { seen, failure, passed, tallies } = readSummary(
      linesOf(Deno.readTextFileSync(new URL(name, FIXTURES))),
    );
    assertEquals(failure ? "fail" : passed ? "pass" : seen && "none", ending, name);
    // Go and Gradle give no figures for a passing run.
    if (ending === "pass" && !/^(?:go|gradle)$/.test(runner)) assertEquals(tallies, [3], name);
  }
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
