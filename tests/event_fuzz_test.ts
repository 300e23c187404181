/** Whole events, damaged at random, with every guard on. */
import { assert, assertEquals, assertNotMatch } from "@std/assert";
import { HOSTS } from "../adapters/hosts.ts";
import { startSession } from "../adapters/claude/example-events.ts";
import { readExamples } from "../dispatch/examples/format.ts";
import { EXAMPLES } from "../examples/index.ts";
import { REGISTRY } from "../guards/registry.ts";
import { seeded } from "./support/random.ts";
import { hook, readLog, scratchTest } from "./support/run.ts";

const ROUNDS = 600;
const ODD_VALUES = [null, true, 0, -1, 1e308, "", " ", "__proto__", "constructor", [], [null], [[]], {}, {
  a: {},
}];
const ODD_TEXTS = [
  ..."\0\n\r\t\x1b\u202e\ud800'\"`\\()[]{}*$~#;|/",
  "../",
  "$(",
  "<<E\n",
  " -- ",
  "a".repeat(5000),
];
// deno-lint-ignore no-control-regex
const CONTROL = /[\x00-\x08\x0b-\x1f\u202e]|\\u(?:00[01]|202e)/;

/** The one guard that would call out stays off. */
const guards = Object.fromEntries(Object.keys(REGISTRY).map((id) => [id, id !== "speculation-judge"]));
const fixture = {
  files: { "src/cart.py": "x = 1\n", "tests/test_cart.py": "def test_a():\n    assert total() == 1\n" },
  uncommitted: { "~/.interlock/config.yaml": JSON.stringify({ guards }) },
};

/** The value with one part of it, at any depth, dropped, replaced or garbled. */
function damaged(value, random) {
  const { below, pick, soup } = random;
  if (typeof value === "string" && below(4) > 0) {
    const at = below(value.length + 1);
    return value.slice(0, at) + soup(ODD_TEXTS, 3) + value.slice(at + pick([0, 0, 3, value.length]));
  }
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || below(12) === 0) return pick([undefined, ...ODD_VALUES]);
  const key = value.tool_input && below(3) > 0 ? "tool_input" : pick(keys);
  return Object.assign(structuredClone(value), { [key]: damaged(value[key], random) });
}

scratchTest(
  "no damaged event crashes a hook, or puts control characters in its reply",
  fixture,
  async (scratch) => {
    const random = seeded(8);
    const steps = Object.entries(EXAMPLES).flatMap(([id, text]) => readExamples(id, text))
      .flatMap(({ steps }) => steps).filter(({ write, after }) => !write || after === undefined);
    const events = steps.map(startSession(scratch));

    for (let round = 0; round < ROUNDS; round++) {
      const event = random.pick(events);
      const json = JSON.stringify(damaged(event, random)) ?? "";
      const text = random.below(20) === 0 ? json.slice(0, random.below(json.length + 1)) : json;
      const host = random.below(5) === 0 ? random.pick(Object.keys(HOSTS)) : "claude";
      const { exitCode, stdout, stderr } = await hook(text, scratch, [event.hook_event_name, "--host", host]);
      assert(exitCode === 0 || exitCode === 2, text);
      assertNotMatch(stdout + stderr, /Interlock failed with/, `${stdout}${stderr}\n${text}`);
      assertNotMatch(stdout.replaceAll("\\\\", "") + stderr.replaceAll("\\", ""), CONTROL, text);
    }

    const log = readLog(scratch);
    const faults = log.filter(({ type, payload }) =>
      type === "error" && !/^(?:Event|Limit)Error$/.test(payload.error)
    );
    assertEquals(faults, []);
    assert(new Set(log.map(({ guard }) => guard)).size > 10, "the events must still reach the guards");
  },
);
