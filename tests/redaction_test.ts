/** Interlock itself leaks nothing: not in a reply, the terminal, the log, its state or the installer's backup. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { fill } from "../dispatch/examples/placeholders.ts";
import { redactOutput } from "../dispatch/redact.ts";
import { maskSecrets } from "../guards/analysis/credentials.ts";
import { clip, quote } from "../guards/shared/text.ts";
import { bashEvent, command, hook, scratchTest } from "./support/run.ts";

const SECRET = fill("{{random 36}}", {});
const TOKEN = `ghp_${SECRET}`;

function assertHidden(text) {
  assert(!text.includes(SECRET.slice(0, 8)), text);
}

function* textsUnder(folder) {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) yield* textsUnder(`${folder}/${name}`);
    else yield Deno.readTextFileSync(`${folder}/${name}`);
  }
}

Deno.test("a credential is masked wherever a clip falls in it", () => {
  const lines = [
    `use ${TOKEN} now`,
    `password = "${SECRET}"`,
    `db://shop:${SECRET}@host`,
    `redis-cli -a ${SECRET} ping`,
  ];
  for (const line of lines) {
    for (let max = 1; max <= line.length; max++) assertHidden(maskSecrets(clip(line, max)));
  }
});

Deno.test("a clip leaves no piece of a credential, however short or word-like", () => {
  for (const token of [TOKEN, `xoxb-1234567-${SECRET}`, `ghp_interpretation${SECRET}`]) {
    for (let kept = 1; kept <= token.length; kept++) {
      assertEquals(clip(`use ${token} now`, "use ".length + kept), "use …");
    }
  }
  assertEquals(quote(`use${" ".repeat(2_380)}${TOKEN}`), "use …");
});

Deno.test("code and prose are not masked", () => {
  for (
    const text of [
      "const token = readToken();",
      "auth: required",
      '"pass": 12,',
      "a long_function_name_that…",
    ]
  ) {
    assertEquals(maskSecrets(text), text);
  }
});

Deno.test("masked JSON is still JSON", () => {
  const report = { message: "the password: ", next: `say "${TOKEN}"`, token: 5 };
  assertEquals(JSON.parse(redactOutput(JSON.stringify(report))), { ...report, next: 'say "ghp_****"' });
});

scratchTest("a refusal is masked in the reply, the log and the state", {}, async (scratch) => {
  for (
    const line of [
      `kubectl --token=${SECRET} delete namespace prod`,
      `redis-cli -h db.example -a ${SECRET} FLUSHALL`,
    ]
  ) {
    const { stdout, stderr } = await hook(bashEvent(scratch, line), scratch);
    assertStringIncludes(stdout + stderr, "destructive-commands");
    assertHidden(stdout + stderr);
  }
  for (const text of textsUnder(`${scratch.home}/.interlock`)) assertHidden(text);
});

const TEST = { "tests/test_api.py": `def test_call():\n    assert call("${TOKEN}") == 1\n` };

scratchTest("check masks what it quotes, in every format", { files: TEST }, async (scratch) => {
  scratch.write({ "tests/test_api.py": "def test_call():\n    pass\n" });
  await scratch.git("add", "--all");
  for (const format of ["text", "json", "github"]) {
    const { stdout } = await command(["check", "--staged", "--format", format], scratch);
    assertStringIncludes(stdout, "test_call");
    assertHidden(stdout);
  }
});

scratchTest(
  "check finds a key in output folders and large files",
  { files: { "a.txt": "a" } },
  async (scratch) => {
    scratch.write({
      "dist/é app.js": `let a;\nlet b = "${TOKEN}";\n`,
      "dist/other.js": `let token = "${SECRET}";\n`,
      "vendor/lib/keys.js": TOKEN,
      "rows.sql": `${"insert into t values (1);\n".repeat(180_000)}-- ${TOKEN}\n`,
    });
    await scratch.git("add", "--all");
    const { stdout, exitCode } = await command(["check", "--staged"], scratch);
    assertEquals([exitCode, stdout.match(/^.*:\d+(?=: error)/gm)], [1, [
      "dist/é app.js:2",
      "rows.sql:180001",
    ]]);
  },
);
