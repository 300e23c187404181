/** Properties of the guards that judge shell commands: spelling changes no verdict, and text is never a command. */
import { assert, assertEquals } from "@std/assert";
import { readFlags } from "../guards/shared/getopt.ts";
import { GRAMMAR } from "../guards/analysis/git/grammar.ts";
import { DESTRUCTIVE_CALLS } from "../guards/safety/destructive-commands/calls.ts";
import { isWatched } from "../guards/safety/destructive-commands/programs.ts";
import { MONGO_CLIENTS, SQL_CLIENTS } from "../guards/safety/destructive-commands/statements.ts";
import { OUTWARD_CALLS } from "../guards/safety/outward-actions/calls.ts";
import { isWatched as mayReachOut } from "../guards/safety/outward-actions/programs.ts";
import { seeded } from "./support/random.ts";
import { bashEvent, hook, inScratchProject, scratchTest } from "./support/run.ts";

const SCENE = { files: { "src/app.py": "a = 1\n" }, uncommitted: { "src/app.py": "a = 2\n" } };

const BLOCKED = [
  ["destructive-commands", ["rm", "-rf", "/etc"]],
  ["destructive-commands", ["rm", "-r", "src"]],
  ["destructive-commands", ["dd", "if=/dev/zero", "of=/dev/sda"]],
  ["destructive-commands", ["psql", "-c", "DROP DATABASE shop"]],
  ["destructive-commands", ["terraform", "destroy"]],
  ["git-safety", ["git", "push", "--force"]],
  ["git-safety", ["git", "reset", "--hard"]],
  ["git-safety", ["git", "commit", "--no-verify"]],
  ["protected-files", ["interlock", "skip", "all"]],
];

const interrupts = ({ exitCode, stdout }) => exitCode === 2 || stdout.includes('"permissionDecision":"ask"');

const single = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const double = (text) => `"${text.replace(/["$`\\]/g, "\\$&")}"`;
const heredoc = (reader, text, depth) => `${reader} <<'END${depth}'\n${text}\nEND${depth}`;

const QUOTINGS = [
  single,
  double,
  (word) => word.replaceAll(" ", "\\ "),
  (word) => word.replace(/./g, "\\$&"),
  (word) => single(word.slice(0, 1)) + double(word.slice(1)),
];
const WRAPPERS = ["", "sudo ", "env A=1 ", "timeout 5 ", "nice -n 5 ", "nohup ", "command ", "time ", "A=1 "];
const NESTINGS = [
  (text) => `sh -c ${single(text)}`,
  (text) => `bash -lc ${double(text)}`,
  (text) => `eval ${single(text)}`,
  (text) => `printf '%s\\n' ${single(text)} | sh`,
  (text, depth) => heredoc("bash", text, depth),
  (text) => `(\n${text}\n)`,
  (text) => `echo "$(\n${text}\n)"`,
  (text) => `if make; then\n${text}\nfi`,
  (text) => `for i in 1 2; do\n${text}\ndone`,
  (text) => `ls # it's fine\n${text}`,
  (text) => `make && {\n${text}\n}`,
];
const MENTIONS = [
  (text) => `echo ${single(text)}`,
  (text) => `grep -rn -- ${double(text)} docs`,
  (text) => `git commit -m ${single(text)}`,
  (text) => heredoc("cat > notes.md", text, "DATA"),
  (text) => `ls\n${text.replace(/^/gm, "# ")}`,
  (text) => `interlock explain ${single(text)}`,
];

function disguise(words, { below, pick }) {
  let text = pick(WRAPPERS) + words.map((word) => pick(QUOTINGS)(word)).join(" ");
  for (let depth = below(4); depth > 0; depth--) text = pick(NESTINGS)(text, depth);
  return text;
}

scratchTest(
  "a blocked command stays blocked when it is quoted, wrapped or nested",
  SCENE,
  async (scratch) => {
    const random = seeded(3);
    for (let round = 0; round < 200; round++) {
      const [guard, words] = random.pick(BLOCKED);
      const text = disguise(words, random);
      const reply = await hook(bashEvent(scratch, text), scratch);
      const said = reply.stderr + reply.stdout;
      assert(interrupts(reply) && said.includes(`[${guard}]`), `${text}\n${said}`);
    }
  },
);

scratchTest("a blocked command passes as data, however it is disguised", SCENE, async (scratch) => {
  const random = seeded(4);
  for (let round = 0; round < 200; round++) {
    const mention = random.pick(MENTIONS)(disguise(random.pick(BLOCKED)[1], random));
    const text = random.below(2) ? mention : random.pick(NESTINGS)(mention, "OUTER");
    const reply = await hook(bashEvent(scratch, text), scratch);
    assert(!interrupts(reply), `${text}\n${reply.stderr}${reply.stdout}`);
  }
});

scratchTest("no jumble of arguments makes a guard fail", SCENE, async (scratch) => {
  const { pick, soup } = seeded(5);
  const programs = [
    ...Object.keys(GRAMMAR).map((name) => `git ${name}`),
    "git",
    "psql",
    "ssh",
    "chmod",
    "deno",
  ];
  const pieces =
    "-- - -f -c -C -R -m --hard --= = : + ':(' :! '*' '' $X $(x) . .. constructor drop 'drop table' '/*'"
      .split(/ (?!table)/).map((piece) => ` ${piece}`);
  for (let round = 0; round < 300; round++) {
    const text = pick(programs) + soup(pieces, 6);
    const { exitCode, stderr } = await hook(bashEvent(scratch, text), scratch);
    assert(exitCode === 0 || !/Error|failed/.test(stderr), `${text}\n${stderr}`);
  }
});

Deno.test("git-stash is off until a variable or a marker file arms it", async () => {
  const exitCodeIn = (fixture) =>
    inScratchProject(
      fixture,
      async (scratch) => (await hook(bashEvent(scratch, "git stash"), scratch)).exitCode,
    );
  assertEquals(await exitCodeIn({}), 0);
  assertEquals(await exitCodeIn({ env: { INTERLOCK_GIT_STASH: "1" } }), 2);
  assertEquals(await exitCodeIn({ files: { ".interlock-no-stash": "" } }), 2);
});

/** Every way of choosing among a row's alternatives. */
function spellingsOf({ program, args = "" }) {
  return [program, ...args.split(" ").filter(Boolean)]
    .map((pattern) => pattern.split("|").map((choice) => choice.replaceAll("*", "")))
    .reduce((lines, words) => lines.flatMap((line) => words.map((word) => [...line, word])), [[]])
    .map(([program, ...args]) => ({ program, args }));
}

Deno.test("the cheap first tests let every built-in call through to its table", () => {
  const destructive = [...DESTRUCTIVE_CALLS, { program: `${SQL_CLIENTS}|${MONGO_CLIENTS}` }];
  assertEquals(destructive.flatMap(spellingsOf).filter((call) => !isWatched(call)), []);
  assertEquals(OUTWARD_CALLS.flatMap(spellingsOf).filter((call) => !mayReachOut(call)), []);
});

Deno.test("flags are read in clusters, abbreviated, negated and with values", () => {
  const flags = readFlags(
    ["-fmfirst", "a", "--mess", "-n", "--dry", "--no-force", "--", "-n"],
    "f|force n|dry-run m|message=",
  );
  assertEquals([flags.has("force"), flags.has("dry-run")], [false, true]);
  assertEquals(flags.values("message"), ["first", "-n"]);
  assertEquals([flags.operands, flags.dashesAt], [["a", "-n"], 1]);
});
