import { assertEquals, assertStringIncludes } from "@std/assert";
import { command, eventOf, hook, ROOT, stageTest } from "./support/run.ts";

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
async function objectionTo(path, content, stage) {
  const file_path = `${stage.root}/${path}`;
  await hook(eventOf(stage, "PostToolUse", { tool_name: "Read", tool_input: { file_path } }), stage);
  const write = { tool_name: "Write", tool_input: { file_path, content } };
  return (await hook(eventOf(stage, "PreToolUse", write), stage)).stderr;
}

stageTest("the example vault's configuration is sound", { files }, async (stage) => {
  const { guards, warnings } = JSON.parse((await command(["guards", "--json"], stage)).stdout);
  assertEquals(warnings, []);
  for (const id of ["vault", "write-scope", "read-before-edit", "protected-files"]) {
    assertEquals(guards.find((guard) => guard.id === id).mode, "block");
  }
});

stageTest("each note of the example vault would pass as a new one", { files }, async (stage) => {
  for (const path of Object.keys(files).filter((path) => path.startsWith("vault/"))) {
    stage.write({ [path]: null });
    assertEquals(await objectionTo(path, files[path], stage), "");
    stage.write({ [path]: files[path] });
  }
});

stageTest("the example vault refuses a bad note and a stray file", { files }, async (stage) => {
  assertStringIncludes(await objectionTo("vault/20_notes/idea.md", "An idea.", stage), "[vault]");
  assertStringIncludes(await objectionTo("idea.md", "An idea.", stage), "[write-scope]");
});

stageTest("only the user's approval opens a locked file of the example vault", { files }, async (stage) => {
  assertStringIncludes(await objectionTo("_templates/feature.md", "New.", stage), "locked");
  assertEquals(await objectionTo("proposals/another.md", files[PROPOSAL], stage), "");
  assertStringIncludes(await objectionTo(PROPOSAL, APPROVED, stage), "approves a proposal");

  stage.write({ [PROPOSAL]: APPROVED });
  assertEquals(await objectionTo("_templates/feature.md", "New.", stage), "");
  assertStringIncludes(await objectionTo("CLAUDE.md", "New.", stage), "locked");
});
