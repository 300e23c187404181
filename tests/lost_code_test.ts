import { assert } from "@std/assert";
import { mayLoseCode } from "../guards/integrity/lost-code/triggers.ts";

Deno.test("an edit is tokenized only when it could leave a stub", () => {
  const text =
    'def fee(days):\n    """The fee."""\n    if days < 0:\n        return None\n    return days * 2\n';
  const after = (old, replacement) => mayLoseCode(text, text.replace(old, replacement));
  assert(after("    if", "    return 0\n    if"));
  assert(after(/ {4}if[^]*/, "    pass\n"));
  assert(!after("* 2", "* 3"));
  assert(!after("None", "0"), "a constant in a branch");
  assert(!after("The fee", "The late fee"));
});
