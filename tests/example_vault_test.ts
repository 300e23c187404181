import { assertEquals, assertStringIncludes } from "@std/assert";
import { command, eventOf, hook, ROOT, scratchTest } from "./support/run.ts";

function filesUnder(folder, prefix = "") {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory
      ? filesUnder(`${folder}/${name}`, `${prefix}${name}/`)
      : [[prefix + name, Deno.readTextFileSync(`${folder}/${name}`)]]
  );
}

const files = Object.fromEntries(filesUnder(`${ROOT}examples/vault`));
const PROPOSAL = "proposals/add-owner.md";
const APPROVED = files[PROPOSAL].replace("status: draft", "status: approved");

/** Why a write is blocked after the file was read, or "" when it passes. */
async function objectionTo(path, content, scratch) {
  const file_path = `${scratch.root}/${path}`;
  await hook(eventOf(scratch, "PostToolUse", { tool_name: "Read", tool_input: { file_path } }), scratch);
  const write = { tool_name: "Write", tool_input: { file_path, content } };
  return (await hook(eventOf(scratch, "PreToolUse", write), scratch)).stderr;
}

scratchTest("the example vault's configuration is sound", { files }, async (scratch) => {
  const { guards, warnings } = JSON.parse((await command(["guards", "--json"], scratch)).stdout);
  assertEquals(warnings, []);
  for (const id of ["vault", "write-scope", "read-before-edit", "protected-files"]) {
    assertEquals(guards.find((guard) => guard.id === id).mode, "on");
  }
});

scratchTest("each note of the example vault would pass as a new one", { files }, async (scratch) => {
  for (const path of Object.keys(files).filter((path) => path.startsWith("vault/"))) {
    scratch.write({ [path]: null });
    assertEquals(await objectionTo(path, files[path], scratch), "");
    scratch.write({ [path]: files[path] });
  }
});

scratchTest("the example vault refuses a bad note and a stray file", { files }, async (scratch) => {
  assertStringIncludes(await objectionTo("vault/20_notes/idea.md", "An idea.", scratch), "[vault]");
  assertStringIncludes(await objectionTo("idea.md", "An idea.", scratch), "[write-scope]");
});

scratchTest(
  "only the user's approval opens a locked file of the example vault",
  { files },
  async (scratch) => {
    assertStringIncludes(await objectionTo("_templates/feature.md", "New.", scratch), "locked");
    assertEquals(await objectionTo("proposals/another.md", files[PROPOSAL], scratch), "");
    assertStringIncludes(await objectionTo(PROPOSAL, APPROVED, scratch), "approves a proposal");

    scratch.write({ [PROPOSAL]: APPROVED });
    assertEquals(await objectionTo("_templates/feature.md", "New.", scratch), "");
    assertStringIncludes(await objectionTo("CLAUDE.md", "New.", scratch), "locked");
  },
);
