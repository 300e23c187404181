/** What the parts of the benchmark share. */
import type { ScratchProject } from "../../dispatch/examples/scratch-project.ts";
import type { Fields } from "../../guards/shared/values.ts";
import { callAt, sourceFile, testFile } from "./material.ts";
import type { Contender, Timing } from "./measure.ts";

export interface Programs {
  interlock: string;
  /** A binary of the same runtime that does nothing. */
  empty: string;
  /** The command line of cc-safety-net's hook. */
  peer: string[];
}

export type Part = (
  programs: Programs,
  stageOf: (files: Record<string, string>) => Promise<ScratchProject>,
) => Promise<string[][]>;

export const PROJECT = { "src/cart.py": sourceFile(500), "tests/test_cart.py": testFile(500) };

export const ms = ({ fastest, median }: Timing): string[] => [fastest.toFixed(1), median.toFixed(1)];
export const ratio = (a: number, b: number): string => (a / b).toFixed(2);

export function hook(
  name: string,
  program: string,
  scratch: ScratchProject,
  event: (round: number) => Fields,
  says?: string,
): Contender {
  return { name, scratch, event, says, command: [program, "hook", `${event(0).hook_event_name}`] };
}

export function edit(
  scratch: ScratchProject,
  path: string,
  old: string,
  fresh: string,
): (round: number) => Fields {
  return callAt(scratch, "Edit", {
    file_path: `${scratch.root}/${path}`,
    old_string: old,
    new_string: fresh,
  });
}
