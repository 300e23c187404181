import { asTyped } from "../../adapters/settings/command-line.ts";
import { defineCommand } from "../command.ts";
import { openProject } from "../config/load.ts";
import { installedBinary } from "../install/binary.ts";
import { isProblem, showCheck } from "../doctor/check.ts";
import { cautions, checkInstall, planBinary, planWiring } from "../install/install.ts";
import { carryOut } from "../install/plan.ts";
import { chooseSource } from "../install/source.ts";
import { chooseTarget, TARGET_FLAGS } from "../install/target.ts";

export default defineCommand({
  summary: "Copy the binary to ~/.interlock and add its hooks to your agent's settings.",
  details:
    `Shows the plan as a diff and asks. The settings file is backed up, and only Interlock's own entries \
change. Run it again to upgrade, or after switching on a guard that needs another event. Exits 1 when you \
decline, or when something in the settings would keep the hooks from running.`,
  flags: {
    ...TARGET_FLAGS,
    binary: { doc: "Install this file in place of the running binary.", value: "FILE" },
    from: { doc: "Install from a release, checked against its SHA256SUMS.", value: "URL|FOLDER" },
  },
  async run(flags, _, terminal) {
    const { world, config } = await openProject(terminal);
    if (config.emptyProblem) throw new Error(config.emptyProblem);
    const target = await chooseTarget(flags, world);
    const { title, wiring } = target.host;
    const { steps: wire, install } = await planWiring(target, config, world);
    const steps = [...planBinary(await chooseSource(flags, terminal, world.files), world), ...wire];

    for (const caution of await cautions(target, config, world)) terminal.print(caution);
    if (steps.length > 0 && !await carryOut(steps, flags, terminal)) return flags["dry-run"] ? 0 : 1;

    const checks = await checkInstall(target, install, world);
    for (const check of checks) terminal.print(showCheck(check, terminal.colour));
    if (checks.some(isProblem)) {
      terminal.warn(
        `The hooks are in ${target.path}, but ${title} will not run them as it should until that is cured.`,
      );
      return 1;
    }
    if (steps.length === 0) {
      terminal.print(`Nothing to change: Interlock is already installed in ${target.path}.`);
      return 0;
    }
    const isAdvised = checks.some((check) => "cure" in check && check.cure === wiring.afterChange);
    if (wiring.afterChange && !isAdvised) terminal.print(wiring.afterChange);
    const caveat = wiring.caveats?.[target.scope];
    if (caveat) terminal.print(caveat);
    terminal.print(`Installed. Start a new session of ${title} to load the hooks.`);
    terminal.print(`To test the guards, run: ${asTyped(installedBinary(world))} prove`);
    return 0;
  },
});
