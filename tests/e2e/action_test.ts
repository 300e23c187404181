/** The two scripts of the GitHub Action, run as a runner would run them. */
import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { branch } from "../support/branches.ts";
import { ROOT, scratchTest, spawn } from "../support/run.ts";

const ARCHIVE = "interlock-x86_64-unknown-linux-gnu.tar.gz";
const SWALLOW = "try:\n    sync()\nexcept Exception:\n    pass\n";

function step(name, scratch, variables) {
  const env = { ...scratch.env, GITHUB_ACTION_PATH: ROOT, ...variables };
  return spawn([`${ROOT}scripts/action/${name}`], { ...scratch, env }, { program: "bash" });
}

scratchTest("the action fetches a binary only if its checksum holds", {}, async (scratch) => {
  const { home } = scratch;
  scratch.write({ "~/release/interlock": "a binary" });
  const pack = `tar czf ${ARCHIVE} interlock && sha256sum ${ARCHIVE} > SHA256SUMS`;
  await spawn(["-c", pack], scratch, { program: "bash", cwd: `${home}/release` });
  const variables = {
    RELEASE: `file://${home}/release`,
    RUNNER_OS: "Linux",
    RUNNER_ARCH: "X64",
    RUNNER_TEMP: home,
    GITHUB_PATH: `${home}/path`,
  };
  assertEquals((await step("fetch", scratch, variables)).exitCode, 0);
  assertEquals(
    Deno.readTextFileSync(`${Deno.readTextFileSync(`${home}/path`).trim()}/interlock`),
    "a binary",
  );
  scratch.write({ "~/release/SHA256SUMS": `${"0".repeat(64)}  ${ARCHIVE}\n` });
  assertNotEquals((await step("fetch", scratch, variables)).exitCode, 0);
});

scratchTest("the action finds the base of a pull request, a push and a new branch", {}, async (scratch) => {
  const before = (await scratch.git("rev-parse", "HEAD")).trim();
  await scratch.git("update-ref", "refs/remotes/origin/main", before);
  await branch(scratch, [[{ "a.py": SWALLOW }]]);
  const sarif = `${scratch.home}/found.sarif`;
  const inputs = {
    PATH: `${ROOT}dist:${scratch.env.PATH}`,
    BASE: "",
    BEFORE: "",
    AUDIT: "true",
    SARIF: sarif,
  };
  const events = [{ GITHUB_BASE_REF: "main" }, { BEFORE: before }, {
    BEFORE: "0".repeat(40),
    DEFAULT_BRANCH: "main",
  }];
  for (const event of events) {
    const { exitCode, stdout } = await step("check", scratch, { ...inputs, ...event });
    assertEquals(exitCode, 1);
    assertMatch(stdout, /^::error file=a\.py[^]*0 escape markers added/);
  }
  assertEquals(JSON.parse(Deno.readTextFileSync(sarif)).runs[0].results.length, 1);
});
