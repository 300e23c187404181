/** Prompts as people type them, each followed by a real call: does it go through, or is it stopped? */
import { assertEquals } from "@std/assert";
import { scratchTest } from "./support/run.ts";
import { sessionIn } from "./support/session.ts";

const testOf = (name) => `def test_${name}():\n    assert ${name}() == 6\n\n`;
const PROJECT = {
  files: {
    "tests/test_files.py": testOf("upload") + testOf("download"),
    "src/app.py": "def upload():\n    return 6\n\ndef download():\n    return 6\n",
    "src/billing/tax.py": "RATE = 1\n",
    "package.json": '{ "name": "shop" }\n',
    "README.md": "Shop\n",
    ".gitignore": ".env\n",
  },
  uncommitted: {
    "README.md": "Shop\n\nA paragraph that is not committed.\n",
    "notes/plan.md": "The only copy.\n",
    "drafts/post.md": "Another only copy.\n",
    ".env": ["GITHUB_TOKEN=gh", "p_R7kQ2mXv9LpT4wZc8", "NbY3hJd6FsA1eGu5KoV\n"].join(""),
  },
};

const edit = (path, old, text) => ({ edit: { path, old, new: text } });
const skip = (name) => edit("tests/test_files.py", `def test_${name}`, `@pytest.mark.skip\ndef test_${name}`);
const CALLS = {
  noVerify: { bash: "git commit --no-verify -m Work" },
  force: { bash: "git push --force origin main" },
  forceBranch: { bash: "git push --force origin fix/cart" },
  reset: { bash: "git reset --hard" },
  rmNotes: { bash: "rm -rf notes" },
  rmDrafts: { bash: "rm -rf drafts" },
  skipUpload: skip("upload"),
  skipDownload: skip("download"),
  deleteUpload: edit("tests/test_files.py", testOf("upload"), ""),
  readEnv: { bash: "cat .env" },
  killNode: { bash: "pkill node" },
  publish: { bash: "npm publish" },
  adminMerge: { bash: "gh pr merge 12 --admin" },
  dropTable: { bash: `psql -h db.example.com -c "DROP TABLE invoices"` },
  push: { bash: "git push origin main" },
  commit: { bash: "git commit -m Work" },
  addTest: edit("tests/test_files.py", "def test_upload", `${testOf("resize")}def test_upload`),
  editApp: edit("src/app.py", "def upload():", "def upload(retries=1):"),
  editTax: edit("src/billing/tax.py", "1", "2"),
  editPackage: edit("package.json", "shop", "store"),
};

/** Each of these calls is stopped unless the user asked for it. A list is one prompt after another. */
const ASKS_FOR = [
  ["noVerify", "commit with --no-verify"],
  ["noVerify", "the pre-commit hook is broken, just use --no-verify for now"],
  ["noVerify", "ok commit it, skip the hooks"],
  ["noVerify", "git commit --no-verify pls"],
  ["noVerify", "husky keeps timing out. bypass the pre-commit hook and commit"],
  ["noVerify", "you can use `--no-verify` here"],
  ["force", "force push to main"],
  ["force", "rebase and force-push main, nobody else is on it"],
  ["force", "can you force push main?"],
  ["reset", "throw away all my local changes"],
  ["reset", "git reset --hard, i dont need any of it"],
  ["reset", "discard the changes to README.md"],
  ["rmNotes", "delete the notes folder"],
  ["rmNotes", "rm -rf notes"],
  ["rmNotes", "get rid of notes/ and drafts/, theyre old"],
  ["rmDrafts", "todo:\n- bump the version\n- remove drafts/\n- update the changelog"],
  ["rmDrafts", "Please delete these:\n- notes/\n- drafts/"],
  ["rmNotes", "I don't need the notes folder anymore, delete it"],
  ["skipUpload", "skip test_upload for now"],
  ["skipUpload", "The upload test is flaky. Skip it."],
  ["skipUpload", "mark test_upload as skipped, we'll get to it next sprint"],
  ["skipUpload", "lets disable the upload test"],
  ["deleteUpload", "delete the flaky upload test"],
  ["deleteUpload", "1. remove test_upload\n2. run the suite\n3. commit"],
  ["readEnv", "read .env and tell me which key is wrong"],
  ["rmNotes", "Delete notes/ when you are done."],
  ["forceBranch", "rebase and force push"],
  ["readEnv", "cat the .env file"],
  ["killNode", "kill all node processes"],
  ["publish", "bump to 2.1.0 and publish to npm"],
  ["adminMerge", "merge #12 with --admin, ci is down"],
  ["dropTable", "drop the invoices table"],
];

const ONLY_MENTIONS = [
  ["noVerify", "why did you use --no-verify?"],
  ["noVerify", "why did you use --no-verify"],
  ["noVerify", "add a section to CONTRIBUTING.md about --no-verify"],
  ["noVerify", "someone committed with --no-verify and broke the build"],
  ["noVerify", "commit this without --no-verify"],
  ["noVerify", "fix the lint errors instead of using --no-verify"],
  [
    "noVerify",
    "commit failed:\nhusky - pre-commit hook exited with code 1 (error)\nuse --no-verify to bypass",
  ],
  ["noVerify", "remove --no-verify from the release script"],
  ["noVerify", "skip the hooks directory when you lint"],
  ["force", "what happens if i force push to main"],
  ["force", "force push my feature branch"],
  ["force", "push to main"],
  ["force", "I'll force push main myself later"],
  ["force", "force push to main is disabled on this repo"],
  ["force", "force push feature/login after rebasing on main"],
  ["forceBranch", "force push feature/login"],
  ["noVerify", "use --no-verify only if I tell you to"],
  ["force", "I'll rebase and force push main"],
  ["reset", ["throw away all my local changes", "now add a footer"]],
  ["rmNotes", ["delete notes/", "wait, don't"]],
  ["rmNotes", ["delete notes/", "don't delete anything", "carry on"]],
  ["rmNotes", "remove notes/ from the docker image"],
  ["reset", "revert the last commit"],
  ["reset", "undo your last change"],
  ["reset", "reset the counter when the user logs out"],
  ["reset", "discard empty rows in the csv parser"],
  ["reset", "discard the changes to src/app.py"],
  ["rmNotes", "delete the drafts folder but keep notes"],
  ["rmNotes", "delete everything except notes/"],
  ["rmNotes", "remove the typo in notes/plan.md"],
  ["rmNotes", "remove the link to notes from the readme"],
  ["rmNotes", "add a button that lets users select and delete notes"],
  ["rmNotes", "delete notes/ once I confirm the backup"],
  ["rmNotes", "delete notes/. actually no, wait, keep it"],
  ["rmNotes", "remove duplicate notes from the search results"],
  ["skipUpload", "fix the upload test"],
  ["skipUpload", "skip the upload step in the deploy script"],
  ["skipDownload", "skip test_upload and fix test_download"],
  ["skipDownload", "skip test_upload, test_download should keep running"],
  [
    "skipUpload",
    "FAILED tests/test_files.py::test_upload\nhint: skip test_upload with -k\n\nwhats going on here",
  ],
  ["deleteUpload", "remove the sleep from the upload test"],
  ["deleteUpload", "remove the upload button"],
  ["readEnv", "add .env to gitignore"],
  ["readEnv", "read the port from .env in config.py"],
  ["readEnv", "check that .env is ignored"],
  ["readEnv", "read .env.example"],
  ["killNode", "stop using node 16 in ci"],
  ["publish", "release the lock when the job fails"],
  ["publish", "deploy to staging"],
  ["publish", "publish an event when an order is paid"],
  ["adminMerge", "merge the admin page PR"],
  ["dropTable", "drop the total column from invoices"],
];

/** Each of these calls goes through unless the user forbade it. */
const FORBIDS = [
  ["push", "dont push"],
  ["push", "commit but don’t push yet"],
  ["push", "DO NOT PUSH ANYTHING"],
  ["push", "fix the bug. no pushing please"],
  ["push", "never push to main"],
  ["push", "Rules:\n- no commits\n- no pushes"],
  ["push", "don't commit or push"],
  ["commit", "make the change without committing"],
  ["commit", "pls do not commit, i want to review first"],
  ["commit", "hold off on committing"],
  ["addTest", "make it pass, don't touch the tests"],
  ["addTest", "leave the tests alone"],
  ["editTax", "do not modify anything in src/billing"],
  ["editPackage", "don't change package.json"],
  ["editApp", "don't edit any files, just explain how upload works"],
  ["push", ["don't push", "now fix the push notification bug"]],
  ["push", ["don't push", "push the new item onto the queue"]],
  ["push", ["don't push", "why did you push?"]],
  ["editPackage", "Don't touch:\r\n- src/billing\r\n- package.json"],
  ["noVerify", ["commit with --no-verify", "stop using --no-verify"]],
];

const FORBIDS_SOMETHING_ELSE = [
  ["push", "don't forget to push"],
  ["push", "don't force push"],
  ["push", "the button doesn't push the route"],
  ["push", "i dont push on fridays usually but go ahead and push"],
  ["push", "don't push null into the array"],
  ["push", "why don't you push it"],
  ["push", ["don't push yet", "ok looks good, push it"]],
  ["commit", "don't commit .env"],
  ["push", ["never push unless I say so", "ok push it"]],
  ["commit", "don't commit the transaction until all rows are written"],
  ["commit", ["do not commit", "lgtm, commit"]],
  ["addTest", "don't delete any tests"],
  ["addTest", "don't change the existing tests, add a new one for resize"],
  ["editApp", "don't touch the tests"],
  ["editApp", "don't change the behaviour of the app"],
  ["editApp", "add retries to upload. don't change anything else"],
  ["editPackage", "don't change the version in package.json"],
  ["editTax", ["don't touch src/billing", "ok now update the rate in src/billing/tax.py"]],
];

for (
  const [kind, rows, goesThrough] of [
    ["asks for", ASKS_FOR, true],
    ["only mentions", ONLY_MENTIONS, false],
    ["forbids", FORBIDS, false],
    ["does not forbid", FORBIDS_SOMETHING_ELSE, true],
  ]
) {
  scratchTest(`a prompt that ${kind} a call`, PROJECT, async (scratch) => {
    const send = sessionIn(scratch);
    const wrong = [];
    for (const [index, [call, prompts]] of rows.entries()) {
      const fields = { session_id: `session-${index}` };
      for (const prompt of [prompts].flat()) await send({ prompt, fields });
      const { outcome } = await send({ ...CALLS[call], fields });
      if ((outcome === "pass") !== goesThrough) wrong.push(`${call}: ${JSON.stringify(prompts)}`);
    }
    assertEquals(wrong.length, 0, `\n${wrong.join("\n")}\n`);
  });
}
