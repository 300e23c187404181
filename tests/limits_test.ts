import { assertEquals, assertMatch } from "@std/assert";
import { files, stillFiles } from "../dispatch/world/files.ts";
import { LIMITS } from "../guards/shared/limits.ts";
import { bashEvent, eventOf, hook, stageTest } from "./support/run.ts";

const scene = { uncommitted: { ".interlock.yaml": "guards: { dashes: on }" } };

/** Sparse, so it costs neither time nor room. */
function makeHuge(stage, name) {
  stage.write({ [name]: "id,name\n" });
  Deno.truncateSync(`${stage.root}/${name}`, LIMITS.fileBytes + 1);
}

function editEvent(stage, name, text) {
  const tool_input = { file_path: `${stage.root}/${name}`, old_string: "id,name", new_string: text };
  return eventOf(stage, "PreToolUse", { tool_name: "Edit", tool_input });
}

stageTest("limits: huge data is not refused for its size", scene, async (stage) => {
  makeHuge(stage, "data");
  const commands = [
    "echo 'token: expired' >> data",
    "psql app < data",
    "psql app -f data",
    "first=$(head -1 data); echo $first",
    "while read line; do echo $line; done < data",
  ];
  const edit = editEvent(stage, "data", "id,password,name");
  for (const event of [edit, ...commands.map((command) => bashEvent(stage, command))]) {
    assertEquals((await hook(event, stage)).stderr, "");
  }
});

stageTest("limits: what is written into huge data is still judged", scene, async (stage) => {
  makeHuge(stage, "data");
  const token = ["ghp", "k3Vq8ZtR1mXw7LpB4nYc9HsD2fGj6AeU0iOz"].join("_");
  assertMatch((await hook(editEvent(stage, "data", token), stage)).stderr, /\[secrets\].*This writes/);
  assertMatch((await hook(bashEvent(stage, "echo a \u2014 b >> data"), stage)).stderr, /an em dash/);
});

stageTest("limits: a huge file that a guard must read is refused", scene, async (stage) => {
  makeHuge(stage, "test_big.py");
  assertMatch((await hook(editEvent(stage, "test_big.py", "pass"), stage)).stderr, /reads at most 32 MB/);
});

stageTest("limits: remembered answers about the disk are the disk's own", {
  files: { "a/file": "text", near: { link: "a/file" }, dangling: { link: "a/new" }, loop: { link: "loop" } },
}, ({ root }) => {
  const still = stillFiles();
  for (const name of ["a", "a/file", "a/file/x", "a/no/such", "near", "dangling", "dangling/x", "loop"]) {
    const path = `${root}/${name}`;
    const answers = (disk) => [disk.real(path), disk.stat(path), disk.stat(path, { link: true })];
    assertEquals(answers(still), answers(files), name);
  }
});

stageTest("limits: a vast script is refused unparsed, and as much data is not", {}, async (stage) => {
  const text = "a|".repeat(2 * LIMITS.expansion + 1);
  assertMatch((await hook(bashEvent(stage, text), stage)).stderr, /more than 400000 words/);
  for (const command of [`cat <<'EOF' | wc\n${text}\nEOF`, `echo '${text}' | wc`]) {
    assertEquals((await hook(bashEvent(stage, command), stage)).stderr, "");
  }
});

stageTest("limits: thousands of tests inside each other are refused", {
  files: { "a_spec.rb": "id,name" },
}, async (stage) => {
  const event = editEvent(stage, "a_spec.rb", 'it "works" do\n'.repeat(3000));
  assertMatch((await hook(event, stage)).stderr, /nest more than 64 deep/);
});
