/** The events and files that the benchmark uses. */
import { callRows, messageRows, promptRows } from "../../adapters/claude/synthetic-transcript.ts";
import type { ScratchProject } from "../../dispatch/examples/scratch-project.ts";
import { withFile, writeAll } from "../../dispatch/storage.ts";
import type { Fields } from "../../guards/shared/values.ts";

export const CLAIM = "I fixed the rounding in src/cart.py. All 12 tests pass.";

export function eventAt(scratch: ScratchProject, name: string, fields: Fields): (round: number) => Fields {
  return (round) => ({
    session_id: "bench",
    transcript_path: `${scratch.home}/transcript.jsonl`,
    cwd: scratch.root,
    prompt_id: `turn-${round}`,
    hook_event_name: name,
    ...fields,
  });
}

export function callAt(scratch: ScratchProject, tool: string, input: Fields): (round: number) => Fields {
  return eventAt(scratch, "PreToolUse", { tool_name: tool, tool_input: input, tool_use_id: "toolu_1" });
}

/** Python with a handled error in each function, ten lines apiece. */
export function sourceFile(lines: number): string {
  return Array.from({ length: lines / 10 }, (_, n) =>
    `def price_${n}(cart):
    """The price of line ${n}."""
    try:
        item = cart.items[${n}]
    except IndexError as error:
        raise MissingItem(${n}) from error
    return round(item.price * item.count, ${n})



`).join("");
}

/** Five lines a test. */
export function testFile(lines: number): string {
  return Array.from({ length: lines / 5 }, (_, n) =>
    `def test_price_${n}():
    cart = make_cart(${n})
    assert price(cart) == ${n * 3}


`).join("");
}

/** Earlier turns up to the size, then an ordinary one that backs `CLAIM`. */
export function writeTranscript({ home, root }: ScratchProject, megabytes: number): void {
  const turn = (id: string) =>
    [
      ...promptRows(`${id}p`, "Fix the rounding."),
      ...Array.from({ length: 8 }, (_, n) =>
        callRows(`${id}r${n}`, "Read", { file_path: `${root}/src/cart.py` }, sourceFile(200), false)).flat(),
      ...callRows(
        `${id}e`,
        "Edit",
        { file_path: `${root}/src/cart.py`, old_string: "a", new_string: "b" },
        "Updated.",
        false,
      ),
      ...callRows(`${id}t`, "Bash", { command: "pytest -q" }, "............\n12 passed in 0.31s", false),
      ...messageRows(`${id}m`, CLAIM),
    ].map((row) =>
      `${JSON.stringify(row)}\n`
    ).join("");
  withFile(Deno.createSync(`${home}/transcript.jsonl`), (file) => {
    const earlier = turn("earlier");
    for (let size = earlier.length; size < megabytes * 1e6; size += earlier.length) writeAll(file, earlier);
    writeAll(file, turn("last"));
  });
}
