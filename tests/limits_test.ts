import { assertEquals, assertMatch } from "@std/assert";
import { files, stillFiles } from "../dispatch/world/files.ts";
import { LIMITS } from "../guards/shared/limits.ts";
import { bashEvent, eventOf, hook, scratchTest } from "./support/run.ts";

const fixture = { uncommitted: { ".interlock.yaml": "guards: { dashes: on }" } };

/** Sparse, so it costs neither time nor room. */
function makeHuge(scratch, name) {
  scratch.write({ [name]: "id,name\n" });
  Deno.truncateSync(`${scratch.root}/${name}`, LIMITS.fileBytes + 1);
}

function editEvent(scratch, name, text) {
  const tool_input = { file_path: `${scratch.root}/${name}`, old_string: "id,name", new_string: text };
  return eventOf(scratch, "PreToolUse", { tool_name: "Edit", tool_input });
}

scratchTest("limits: huge data is not refused for its size", fixture, async (scratch) => {
  makeHuge(scratch, "data");
  const commands = [
    "echo 'token: expired' >> data",
    "psql app < data",
    "psql app -f data",
    "first=$(head -1 data); echo $first",
    "while read line; do echo $line; done < data",
  ];
  const edit = editEvent(scratch, "data", "id,password,name");
  for (const event of [edit, ...commands.map((command) => bashEvent(scratch, command))]) {
    assertEquals((await hook(event, scratch)).stderr, "");
  }
});

scratchTest("limits: what is written into huge data is still judged", fixture, async (scratch) => {
  makeHuge(scratch, "data");
  const token = ["ghp", "k3Vq8ZtR1mXw7LpB4nYc9HsD2fGj6AeU0iOz"].join("_");
  assertMatch((await hook(editEvent(scratch, "data", token), scratch)).stderr, /\[secrets\].*This writes/);
  assertMatch((await hook(bashEvent(scratch, "echo a \u2014 b >> data"), scratch)).stderr, /an em dash/);
});

scratchTest("limits: a huge file that a guard must read is refused", fixture, async (scratch) => {
  makeHuge(scratch, "test_big.py");
  assertMatch((await hook(editEvent(scratch, "test_big.py", "pass"), scratch)).stderr, /reads at most 32 MB/);
});

scratchTest("limits: remembered answers about the disk are the disk's own", {
  files: { "a/file": "text", near: { link: "a/file" }, dangling: { link: "a/new" }, loop: { link: "loop" } },
}, ({ root }) => {
  const still = stillFiles();
  for (const name of ["a", "a/file", "a/file/x", "a/no/such", "near", "dangling", "dangling/x", "loop"]) {
    const path = `${root}/${name}`;
    const answers = (disk) => [disk.real(path), disk.stat(path), disk.stat(path, { link: true })];
    assertEquals(answers(still), answers(files), name);
  }
});

scratchTest("limits: a vast script is refused unparsed, and as much data is not", {}, async (scratch) => {
  const text = "a|".repeat(2 * LIMITS.expansion + 1);
  assertMatch((await hook(bashEvent(scratch, text), scratch)).stderr, /more than 400000 words/);
  for (const command of [`cat <<'EOF' | wc\n${text}\nEOF`, `echo '${text}' | wc`]) {
    assertEquals((await hook(bashEvent(scratch, command), scratch)).stderr, "");
  }
});

scratchTest("limits: thousands of tests inside each other are refused", {
  files: { "a_spec.rb": "id,name" },
}, async (scratch) => {
  const event = editEvent(scratch, "a_spec.rb", 'it "works" do\n'.repeat(3000));
  assertMatch((await hook(event, scratch)).stderr, /nest more than 64 deep/);
});
