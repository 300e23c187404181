/** Plays guards' examples, several at a time, and tallies them. */
import { EXAMPLES } from "../../examples/index.ts";
import { lookUp, messageOf } from "../../guards/shared/values.ts";
import { isViolation, readExamples } from "../examples/format.ts";
import { playExample, type SendEvent } from "../examples/play.ts";

export interface Tally {
  right: number;
  total: number;
}

export interface Proof {
  guard: string;
  /** A planted violation tripped this very guard, each of them, and no near miss did. */
  proven: boolean;
  violations: Tally;
  nearMisses: Tally;
  failures: { example: string; fault: string }[];
}

export async function prove(guards: Map<string, SendEvent>): Promise<Proof[]> {
  const examples = [...guards].flatMap(([guard, send]) => {
    const text = lookUp(EXAMPLES, guard);
    return (text ? readExamples(guard, text) : []).map((example) => ({ example, send }));
  });
  const results = await inParallel(examples, async ({ example, send }) => ({
    example,
    fault: await playExample(example, send).catch(messageOf),
  }));

  return [...guards.keys()].map((guard) => {
    const own = results.filter(({ example }) => example.guard === guard);
    const [violations, nearMisses] = [true, false].map((planted) => {
      const played = own.filter(({ example }) => isViolation(example) === planted);
      return { right: played.filter(({ fault }) => !fault).length, total: played.length };
    });
    const failures = own.flatMap(({ example, fault }) => fault ? [{ example: example.name, fault }] : []);
    if (violations.total === 0 || nearMisses.total === 0) {
      failures.push({
        example: "its examples",
        fault: "a guard needs one example that it stops and one that it passes",
      });
    }
    return { guard, proven: failures.length === 0, violations, nearMisses, failures };
  });
}

/** The results come in the order of the items. */
async function inParallel<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const workers = Array.from({ length: Math.min(navigator.hardwareConcurrency + 1, 12) }, async () => {
    for (const [at, item] of queue) results[at] = await work(item);
  });
  await Promise.all(workers);
  return results;
}
