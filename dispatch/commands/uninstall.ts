import { defineCommand } from "../command.ts";
import { carryOut } from "../install/plan.ts";
import { chooseTarget, commandFor, TARGET_FLAGS } from "../install/target.ts";
import { planUninstall } from "../install/uninstall.ts";
import { createWorld } from "../world/world.ts";

export default defineCommand({
  summary: "Remove Interlock's hooks from your agent's settings.",
  details: `Shows the plan as a diff and asks, and backs the file up first. The binary goes with the last \
install. Your configuration, log, key and receipts stay in ~/.interlock.`,
  flags: TARGET_FLAGS,
  async run(flags, _, terminal) {
    // A broken configuration is no reason to refuse this, so none is read.
    const world = createWorld(terminal);
    const target = await chooseTarget(flags, world);
    const { steps, remaining } = await planUninstall(target, world);

    if (steps.length === 0) {
      terminal.print(`Nothing to change: ${target.path} has no entries from the installer.`);
    } else if (await carryOut(steps, flags, terminal)) {
      terminal.print(
        `Uninstalled. Start a new session of ${target.host.title}. Your data stays in ${world.interlockHome}.`,
      );
    } else return flags["dry-run"] ? 0 : 1;

    for (const other of remaining) {
      if (!world.files.stat(other.path)) {
        terminal.print(
          `The binary stays, as the project of ${other.path} may have moved and still need it. ` +
            `If it is gone for good: ${commandFor("uninstall", other, world)}`,
        );
        continue;
      }
      const cure = other.path === target.path
        ? "Those entries were written by hand, and are yours to remove."
        : `To remove it: ${commandFor("uninstall", other, world)}`;
      terminal.print(`Interlock is still installed in ${other.path}. ${cure}`);
    }
    return 0;
  },
});
