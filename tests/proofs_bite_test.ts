/** A proof is worth something only if it fails once the guard has stopped checking. */
import { assert, assertEquals } from "@std/assert";
import { LOADERS } from "../guards/registry.ts";
import { command, scratchTest } from "./support/run.ts";

for (const [id, load] of Object.entries(LOADERS)) {
  scratchTest(`prove fails when ${id} checks nothing`, { repository: false }, async (scratch) => {
    const guard = (await load()).default;
    const on = Object.fromEntries(Object.keys(guard.on).map((kind) => [kind, () => undefined]));
    LOADERS[id] = () => Promise.resolve({ default: { ...guard, on } });
    try {
      const { exitCode, stdout } = await command(["prove", "--json", id], scratch);
      const [{ violations, failures }] = JSON.parse(stdout).guards;
      assertEquals([exitCode, violations.right], [1, 0]);
      assert(failures.every(({ fault }) => !fault.includes(" failed: ")), "it must miss, and not crash");
    } finally {
      LOADERS[id] = load;
    }
  });
}
