/** The parts of the benchmark. Each gives the rows of a table. */
import { createScratchProject, type ScratchProject } from "../../dispatch/examples/scratch-project.ts";
import { callAt, CLAIM, eventAt, sourceFile, testFile, writeTranscript } from "./material.ts";
import { peakMemory, race } from "./measure.ts";
import { edit, hook, ms, type Part, type Programs, PROJECT, ratio } from "./part.ts";
import { replay } from "./replay.ts";
import { rescue } from "./rescue.ts";
import { modules, startUp } from "./start-up.ts";

const MEMORY_CAP_MB = 1024;

const transcripts: Part = async ({ interlock, empty }, stageOf) => {
  const stops = [];
  for (const megabytes of [50, 333]) {
    const scratch = await stageOf(PROJECT);
    writeTranscript(scratch, megabytes);
    const prompt = hook(
      "prompt",
      interlock,
      scratch,
      eventAt(scratch, "UserPromptSubmit", { prompt: "Go." }),
    );
    await race([prompt], 1);
    stops.push(
      hook(
        `${megabytes} MB`,
        interlock,
        scratch,
        eventAt(scratch, "Stop", { last_assistant_message: CLAIM }),
      ),
    );
  }
  const timings = await race([{ name: "empty", scratch: stops[0].scratch, command: [empty] }, ...stops], 30);
  const rows = [["Stop with a claim, transcript of", "Fastest ms", "Median ms", "× empty", "Peak MB"]];
  for (const stop of stops) {
    const timing = timings.get(stop.name)!;
    rows.push([
      stop.name,
      ...ms(timing),
      ratio(timing.median, timings.get("empty")!.median),
      `${await peakMemory(stop, MEMORY_CAP_MB) ?? "?"}`,
    ]);
  }
  return rows;
};

const repository: Part = async ({ interlock, empty }, stageOf) => {
  const many = Array.from({ length: 50_000 }, (_, n) => [`src/p${n % 500}/m${n}.py`, `VALUE = ${n}\n`]);
  const scratch = await stageOf({ ...PROJECT, ...Object.fromEntries(many) });
  // Until a second has passed and the index is refreshed, git cannot trust the files' times and reads them all.
  await new Promise((resolve) => setTimeout(resolve, 1100));
  await scratch.git("status");
  const stop = (name: string) =>
    hook(name, interlock, scratch, eventAt(scratch, "Stop", { last_assistant_message: "Done." }));
  const timings = await race([
    { name: "empty binary", scratch, command: [empty] },
    { name: "git status", scratch, command: ["git", "status"], says: "On branch" },
    hook("Prompt", interlock, scratch, eventAt(scratch, "UserPromptSubmit", { prompt: "Go." })),
    stop("Stop, nothing changed"),
    {
      ...stop("Stop, two files changed"),
      // Each round adds a line. To replace the last round's would destroy uncommitted work.
      prepare: (round) =>
        scratch.write({
          "src/p1/m1.py": `VALUE = 1\n${"VALUE += 1\n".repeat(round + 1)}`,
          "src/cart.py": sourceFile(500) + "LIMIT = 1\n".repeat(round + 1),
        }),
    },
  ], 20);
  const floor = timings.get("empty binary")!.median + timings.get("git status")!.median;
  return [
    ["In 50,000 files", "Fastest ms", "Median ms", "× (git status + empty)"],
    ...[...timings].map((
      [name, timing],
      index,
    ) => [name, ...ms(timing), index < 2 ? "" : ratio(timing.median, floor)]),
  ];
};

/** Each input ends in a violation, which shows that all of it was judged. */
const largeInput: Part = async ({ interlock }, stageOf) => {
  const swallow = "try:\n    total()\nexcept Exception:\n    pass\n";
  const contenders = [];
  for (const scale of [1, 10]) {
    const [source, tests] = [sourceFile(50_000 * scale), testFile(50_000 * scale)];
    const scratch = await stageOf({ "src/big.py": source, "tests/test_big.py": tests });
    const heredoc = `cat > src/new.py <<'END'\n${
      source.slice(0, source.indexOf("def ", scale * 1e6))
    }${swallow}END`;
    const lines = `${50 * scale},000 lines`;
    contenders.push(
      hook(
        `Heredoc of ${scale} MB`,
        interlock,
        scratch,
        callAt(scratch, "Bash", { command: heredoc }),
        "[swallowed-errors] src",
      ),
      hook(
        `Edit in ${lines} of source`,
        interlock,
        scratch,
        edit(scratch, "src/big.py", "def price_7(", `${swallow}def price_7(`),
        "[swallowed-errors] src",
      ),
      hook(
        `Edit in ${lines} of tests`,
        interlock,
        scratch,
        edit(scratch, "tests/test_big.py", "assert price(cart) == 21\n", "pass\n"),
        "[test-tampering] tests",
      ),
    );
  }
  const timings = await race(contenders, 3);
  const rows = [["Input", "Fastest ms", "Median ms", "Peak MB"]];
  for (const contender of contenders) {
    rows.push([
      contender.name,
      ...ms(timings.get(contender.name)!),
      `${await peakMemory(contender, MEMORY_CAP_MB) ?? "?"}`,
    ]);
  }
  return rows;
};

export const PARTS: Record<string, Part> = {
  "start-up": startUp,
  modules,
  transcripts,
  repository,
  rescue,
  replay,
  "large-input": largeInput,
};

export async function runPart(name: string, programs: Programs): Promise<string[][]> {
  const stages: ScratchProject[] = [];
  try {
    return await PARTS[name](
      programs,
      async (files) => stages[stages.push(await createScratchProject({ files })) - 1],
    );
  } finally {
    for (const scratch of stages) scratch.remove();
  }
}
