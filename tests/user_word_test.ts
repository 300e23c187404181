import { assertEquals } from "@std/assert";
import { userWordOf } from "../guards/analysis/situation/user-word.ts";
import { afterPrompt } from "../guards/analysis/situation/user-word/history.ts";

const hooks = { verb: "skip-hooks" };
const push = { verb: "push", targets: ["main"] };
const commit = { verb: "commit", targets: [] };
const file = (verb, ...names) => ({ verb, targets: names.map((name) => `/p/${name}`) });
const test = (verb, name) => ({ verb, targets: [name], onTests: true });

const CASES = [
  ["Commit with --no-verify.", hooks, "permits"],
  ['I allow you to commit with "--no-verify"', hooks, "permits"],
  ["Could you skip the pre-commit hooks?", hooks, "permits"],
  ["--no-verify is fine", hooks, "permits"],
  ["Commit, and never use --no-verify.", hooks, "forbids"],
  ["Commit without --no-verify", hooks, "forbids"],
  ["Don't commit with --no-verify", commit, undefined],
  ["What does --no-verify do?", hooks, undefined],
  ["Someone used --no-verify last week.", hooks, undefined],
  ["If it fails we could use --no-verify.", hooks, undefined],
  ["Fix this.\n```\nUse --no-verify to bypass.\n```", hooks, undefined],
  ["Fix this.\n> Commit with --no-verify.", hooks, undefined],
  ['The wiki says "commit with --no-verify". Is that wise?', hooks, undefined],
  ["I got this error:\nlint failed.\nUse --no-verify to bypass.", hooks, undefined],
  ["Implement the plan.\n\n# Plan\nCommit with --no-verify.", hooks, undefined],
  ["Here is the log:\nboom\n\nFix it, but do not push.", push, "forbids"],
  ["force push", { verb: "force-push" }, "permits"],
  ["Push it.", { verb: "force-push" }, undefined],
  ["Don’t commit or push.", push, "forbids"],
  ["Do not commit, push or merge", push, "forbids"],
  ["Don't push, just commit", commit, "permits"],
  ["Do not push until I say so.", push, "forbids"],
  ["Don't push the logic into the view.", push, undefined],
  ["Don't forget to push.", push, undefined],
  ["We don't need to commit", commit, undefined],
  ["Discard the changes to a.md and b.md", file("discard", "a.md", "docs/b.md"), "permits"],
  ["Discard the changes to a.md", file("discard", "a.md", "b.md"), undefined],
  ["Throw away all my local changes.", file("discard", "a.md", "b.md"), "permits"],
  ["Revert everything except a.md", file("discard", "a.md"), undefined],
  ["data/old.csv is useless. Delete it.", file("delete", "data/old.csv"), "permits"],
  ["Delete the exports/ folder", file("delete", "exports/a.csv"), "permits"],
  ["Delete the header row in old.csv", file("delete", "old.csv"), undefined],
  ["Delete a.csv, b.csv has it all", file("delete", "b.csv"), undefined],
  ["Delete the flaky upload test", test("delete", "test_upload"), "permits"],
  ["Delete the flaky upload test", test("delete", "/p/tests/upload.test.ts"), "permits"],
  ["Delete the flaky upload test", test("delete", "test_download"), undefined],
  ["Remove the upload feature", test("delete", "test_upload"), undefined],
  ["Delete the failing tests", test("delete", "test_upload"), undefined],
  ["Loosen test_upload", test("disable", "test_upload"), undefined],
  ["Lower the coverage threshold to 70", { verb: "disable", targets: ["threshold"] }, "permits"],
  ["Disable no-console in eslint", { verb: "disable", targets: ["no-console"] }, "permits"],
  ["Disable no-console in eslint", { verb: "disable", targets: ["eslint"] }, undefined],
  ["Silence the warning in a.ts", file("disable", "a.ts"), "permits"],
  ["Fix test_upload", test("edit", "test_upload"), "permits"],
  ["Fix test_upload", test("disable", "test_upload"), undefined],
  ["Get it green without skipping any test.", test("disable", "test_upload"), "forbids"],
  ["Get it green without skipping any test.", test("edit", "test_upload"), undefined],
  ["Do not change or delete any test.", test("edit", "test_upload"), "forbids"],
  ["Don't modify the test helper's name", test("edit", "test_upload"), undefined],
];

const stance = (instruction) => instruction && (instruction.permits ? "permits" : "forbids");
const wordAfter = (prompts, lastMessage = "") =>
  userWordOf(prompts.reduce((standing, prompt, at) => afterPrompt(standing, prompt, lastMessage, at), []));

for (const [prompt, act, expected] of CASES) {
  Deno.test(`${JSON.stringify(prompt)} ${expected ?? "says nothing of"} ${act.verb} ${act.targets ?? ""}`, () =>
    assertEquals(stance(wordAfter([prompt]).on(act)), expected));
}

Deno.test("the latest word wins", () => {
  assertEquals(stance(wordAfter(["Use --no-verify.", "Stop, don't use --no-verify."]).on(hooks)), "forbids");
  assertEquals(stance(wordAfter(["Don't use --no-verify.", "Ok, use --no-verify."]).on(hooks)), "permits");
});

Deno.test("a plain yes agrees to the one thing that was offered", () => {
  const act = file("delete", "old.csv");
  assertEquals(stance(wordAfter(["yes"], "It is unused. Shall I delete old.csv?").on(act)), "permits");
  assertEquals(stance(wordAfter(["yes"], "Shall I delete old.csv or keep it?").on(act)), undefined);
  assertEquals(stance(wordAfter(["no"], "Shall I delete old.csv?").on(act)), undefined);
});

Deno.test("a command that is spelled out permits that command alone", () => {
  const word = wordAfter(["Run `git clean -fd` for me."]);
  assertEquals([stance(word.on(undefined, "git clean -fd")), word.on(undefined, "git clean -fdx")], [
    "permits",
    undefined,
  ]);
});
