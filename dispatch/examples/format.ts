/** The format of examples, as docs/examples.md describes it. */
import { parseYaml } from "../../guards/shared/yaml.ts";
import type { StepEvent } from "../../adapters/examples.ts";
import type { Fields } from "../../guards/shared/values.ts";

export type Tree = Record<string, string | null | { link: string }>;

export interface Fixture {
  files?: Tree;
  uncommitted?: Tree;
  repository?: boolean;
  options?: Fields;
  config?: Fields;
  env?: Record<string, string>;
}

export type Answer = "block" | "ask" | "advice" | "note" | "excused" | "log" | "pass";

export interface Step extends StepEvent {
  times?: number;
  disk?: Tree;
  git?: string[][];

  expect?: Answer;
  says?: string | string[];
  never_says?: string | string[];
  leaves?: Record<string, string>;
}

export interface Example extends Fixture {
  guard: string;
  name: string;
  /** What a mock at `{{endpoint}}` answers. */
  endpoint?: Fields;
  steps: Step[];
}

const FIXTURE_MAPS = ["files", "uncommitted", "options", "config", "env"] as const;
const STEP_KEYS = new Set(
  ("bash powershell edit write read tool prompt stop event after failed subagent fields times disk git transcript " +
    "expect says never_says leaves").split(" "),
);

/** Throws on a key that means nothing, as a misspelt `expect` would otherwise check nothing. */
export function readExamples(guard: string, text: string): Example[] {
  const file = parseYaml(text) as Fixture & {
    examples: (Fixture & Step & { name: string; steps?: Step[]; endpoint?: Fields })[];
  };
  return file.examples.map(({ name, steps, endpoint, repository = file.repository, ...own }) => {
    const fixture = Object.fromEntries(FIXTURE_MAPS.map((key) => [key, { ...file[key], ...own[key] }]));
    for (const key of FIXTURE_MAPS) delete own[key];
    const stray = [
      ...steps ? Object.keys(own) : [],
      ...(steps ?? [own]).flatMap(Object.keys).filter((key) => !STEP_KEYS.has(key)),
    ];
    if (stray.length > 0) throw new Error(`The example "${name}" of ${guard} has a stray key: ${stray[0]}`);
    return { guard, name, endpoint, repository, ...fixture, steps: steps ?? [own] };
  });
}

export function isViolation({ steps }: Example): boolean {
  return steps.some(({ expect = "pass", leaves }) => !["pass", "log", "excused"].includes(expect) || leaves);
}
