import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import claude from "../adapters/claude/wiring.ts";
import gemini from "../adapters/gemini/wiring.ts";
import { readDocument } from "../adapters/settings/document.ts";
import { invocationOf } from "../adapters/settings/entries.ts";
import { diffLines } from "../dispatch/install/diff.ts";
import { managedEntries, rewire } from "../dispatch/install/rewire.ts";
import { seeded } from "./support/random.ts";

const ours = (event) => ({ type: "command", command: "/h/interlock", args: ["hook", event] });
const theirs = { type: "command", command: "lint.sh" };
const WANTED = {
  PreToolUse: { matcher: "Bash", hooks: [ours("PreToolUse")] },
  Stop: { hooks: [ours("Stop")] },
};
const rewired = (settings, wanted = WANTED) => JSON.parse(rewire(JSON.stringify(settings), wanted, claude));

const STYLES = {
  "two spaces": '{\n  "model": "opus"\n}\n',
  "tabs, with no final newline": '{\n\t"a": [\n\t\t1\n\t]\n}',
  "CRLF and a byte-order mark": '\ufeff{\r\n    "model": "opus"\r\n}\r\n',
  "one line": '{"a":1,"hooks":{"Stop":[{"hooks":[]}]}}',
  "values that JSON.stringify would change":
    '{\n  "2": 12345678901234567890,\n  "1": 1.50,\n  "s": "\\u00e9\\/"\n}\n',
  "a key twice": '{\n  "hooks": {"A": []},\n  "hooks": {\n    "B": []\n  }\n}\n',
  "an empty object": "{}\n",
};

for (const [name, text] of Object.entries(STYLES)) {
  Deno.test(`rewire: install only adds text, and uninstall gives back every byte: ${name}`, () => {
    const installed = rewire(text, WANTED, claude);
    assertEquals(managedEntries(readDocument(installed, claude).values).length, 2);
    assertEquals(rewire(installed, WANTED, claude), installed);
    assertEquals(rewire(installed, {}, claude), text);
  });
}

Deno.test("rewire: new lines follow the file's indentation and line ends", () => {
  const installed = rewire('{\r\n\t"a": 1\r\n}', WANTED, claude);
  assertStringIncludes(installed, '\r\n\t"hooks": {\r\n\t\t"PreToolUse": [\r\n\t\t\t{');
  assert(!/[^\r]\n/.test(installed));
});

Deno.test("rewire: comments stay where the host allows them", () => {
  const text = '// mine\n{\n  "theme": "dark" // at night\n  /* more */\n}\n';
  const installed = rewire(text, WANTED, gemini);
  assertStringIncludes(installed, '"dark", // at night\n  /* more */\n  "hooks"');
  assertEquals(rewire(installed, {}, gemini), text);
});

Deno.test("rewire: a stale entry is corrected in place, and a second one goes", () => {
  const stale = { type: "command", command: "'/old place/interlock' hook PreToolUse", async: true };
  const groups = [{ matcher: "Edit", hooks: [stale] }, { hooks: [theirs, stale] }];
  assertEquals(
    rewired({ hooks: { PreToolUse: groups, PreCompact: [{ hooks: [ours("PreCompact")] }] } }).hooks,
    {
      PreToolUse: [WANTED.PreToolUse, { hooks: [theirs] }],
      Stop: [WANTED.Stop],
    },
  );
});

Deno.test("rewire: a group shared with another hook keeps its matcher", () => {
  const { hooks } = rewired({
    hooks: { PreToolUse: [{ matcher: "Edit", hooks: [ours("PreToolUse"), theirs] }] },
  });
  assertEquals(hooks.PreToolUse, [{ matcher: "Edit", hooks: [theirs] }, WANTED.PreToolUse]);
});

Deno.test("rewire: only a plain call of Interlock is the installer's to change", () => {
  const managed = (command) => invocationOf({ command })?.managed;
  assertEquals(managed('"C:\\Users\\a b\\interlock.exe" hook Stop'), true);
  assertEquals(managed("test -x ~/bin/interlock || exit 0; exec ~/bin/interlock hook Stop"), true);
  assertEquals(managed("~/Downloads/interlock-0.1.0-x86_64 hook Stop"), true);
  assertEquals(managed("lint.sh && interlock hook Stop"), false);
  assertEquals(managed("interlock-secrets hook Stop"), false);
  assertEquals(managed("~/interlock/notify.sh hook"), undefined);
  assertEquals(managed("echo 'interlock hook'"), undefined);
});

Deno.test("rewire: names what the host could not read, and where", () => {
  for (
    const [text, cause] of [
      ['{\n  // why\n  "a": 1\n}', "a comment at line 2, column 3"],
      ['{\n  "a": 1,\n}', "a trailing comma at line 2, column 9"],
      ['{\n  "a" 1\n}', "not valid JSON at line 2, column 7"],
      ["[]", "not a JSON object"],
      ['{"hooks": []}', "hooks must be an object"],
      ['{"hooks": {"Stop": {}}}', "hooks.Stop must be a list"],
    ]
  ) assertThrows(() => rewire(text, WANTED, claude), SyntaxError, cause);
});

Deno.test("rewire: any layout keeps its other settings and its comments", () => {
  const { pick, below } = seeded(7);
  for (let round = 0; round < 400; round++) {
    const group = () => ({
      ...below(2) && { matcher: pick(["Bash", "Edit"]) },
      hooks: Array.from({ length: below(3) + 1 }, () => pick([theirs, ours("Stop"), ours("PreToolUse")])),
    });
    const events = ["Stop", "PreToolUse", "Other"].filter(() => below(3));
    const hooks = Object.fromEntries(events.map((event) => [event, Array.from({ length: below(3) }, group)]));
    const gap = () => pick(["", "", " ", "\n", "\n  ", " /* , */ ", " // ]\n"]);
    const text = `${
      JSON.stringify({ a: 1, hooks, z: [] }).replace(/[{}[\],]/g, (mark) => gap() + mark + gap())
    } // end`;

    const installed = rewire(text, WANTED, gemini);
    const entries = managedEntries(readDocument(installed, gemini).values);
    assertEquals(entries.map(({ event }) => event).sort(), ["PreToolUse", "Stop"], text);
    const removed = rewire(installed, {}, gemini);
    assertEquals(managedEntries(readDocument(removed, gemini).values), [], text);
    assertEquals(removed.split("lint.sh").length, text.split("lint.sh").length, text);
    assert(removed.endsWith("// end"));
  }
});

Deno.test("rewire: damaged text is refused or edited, and never crashes", () => {
  const { soup } = seeded(11);
  const pieces = [
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    '"hooks"',
    '"Stop"',
    "1",
    "null",
    "//",
    "\n",
    '"',
    "\ufeff",
    "\u00a0",
  ];
  for (let round = 0; round < 2000; round++) {
    const text = soup(pieces, 9);
    let installed;
    try {
      installed = rewire(text, WANTED, gemini);
    } catch (error) {
      assert(error instanceof SyntaxError, `${JSON.stringify(text)}: ${error}`);
      continue;
    }
    assertEquals(managedEntries(readDocument(installed, gemini).values).length, 2);
  }
});

Deno.test("diff: shows changed lines with a little context", () => {
  assertEquals(diffLines("1\n2\n3\n4\n5\n6\n7\n", "1\n2\n3\nx\n5\n6\n7\n"), [
    ...["@@", " 2", " 3"],
    ...["-4", "+x"],
    ...[" 5", " 6", "@@"],
  ]);
});
