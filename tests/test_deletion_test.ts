import { assertEquals } from "@std/assert";
import { createWorld } from "../dispatch/world/world.ts";
import guard from "../guards/integrity/test-deletion.ts";
import { scratchTest } from "./support/run.ts";

const files = {
  "tests/test_a.py": "def test_a(): assert a()\n",
  "tests/test_b.py": "def test_b(): assert b()\n",
};

async function messagesFor(effects, scratch) {
  const context = { ...createWorld({ cwd: scratch.root, env: scratch.env }), effects };
  const findings = await Promise.all(effects.map((effect) => guard.on[effect.kind](effect, context)));
  return findings.flatMap((found) => found ?? []).map(({ path, message }) =>
    `${context.project.show(path)}: ${message}`
  );
}

scratchTest("a tool that deletes tests gets an objection for each", { files }, async (scratch) => {
  const removals = Object.keys(files).map((name) => (
    { kind: "removal", path: `${scratch.root}/${name}`, recursive: false, origin: { by: "tool" } }
  ));
  assertEquals(await messagesFor(removals, scratch), [
    "tests/test_a.py: This deletes a test file.",
    "tests/test_b.py: This deletes a test file.",
  ]);
});

scratchTest("a diff gets an objection for each lost test, though none is on disk", {}, async (scratch) => {
  const [origin, at] = [{ by: "diff", of: "history" }, (name) => `${scratch.root}/${name}`];
  const effects = [
    { kind: "removal", path: at("tests/test_a.py"), recursive: false, origin },
    { kind: "move", from: at("tests/test_b.py"), to: at("tests/b.txt"), origin },
    { kind: "move", from: at("tests/test_c.py"), to: at("tests/unit/test_c.py"), origin },
  ];
  assertEquals(await messagesFor(effects, scratch), [
    "tests/test_a.py: This deletes a test file.",
    "tests/test_b.py: This moves a test file out of the suite, to tests/b.txt.",
  ]);
});
