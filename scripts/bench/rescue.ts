/** What it costs to keep a folder of the user's before a call removes it. */
import { callAt } from "./material.ts";
import { race } from "./measure.ts";
import { hook, ms, type Part, PROJECT } from "./part.ts";

export const rescue: Part = async ({ interlock }, stageOf) => {
  const rows = [["Rescue copy, files of 2 KB", "Fastest ms", "Median ms", "ms a file"]];
  for (const count of [1_000, 10_000]) {
    const scratch = await stageOf(PROJECT);
    const files = Array.from(
      { length: count },
      (_, n) => [`notes/${n % 100}/${n}.md`, `${n} `.padEnd(2048, "note ")],
    );
    scratch.write(Object.fromEntries(files));
    const name = count.toLocaleString("en");
    const removal = hook(
      name,
      interlock,
      scratch,
      callAt(scratch, "Bash", { command: "rm -rf notes" }),
      "interlock restore",
    );
    // With an earlier copy there, its content would only be linked.
    const prepare = (round: number) => round > 0 && scratch.write({ "~/.interlock/rescue": null });
    const timing = (await race([{ ...removal, prepare }], 5)).get(name)!;
    rows.push([name, ...ms(timing), (timing.median / count).toFixed(2)]);
  }
  return rows;
};
