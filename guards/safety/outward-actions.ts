import { effectsElsewhere } from "../analysis/shell/carriers.ts";
import { defineGuard } from "../guard.ts";
import { isWatched } from "./outward-actions/programs.ts";

export default defineGuard({
  id: "outward-actions",
  summary:
    "Asks before an act that reaches past the project, such as an administrator's merge or a kill by name.",
  details: `
Asks before a command whose effect lands on other people or on the rest of the machine, also over \`ssh\`.

- **Other programs:** killing processes by a common name (\`pkill node\`, \`taskkill /IM python.exe\`,
  \`Get-Process node | Stop-Process\`), all of a user's processes, or every container; shutting the machine down.
- **Protections:** \`gh pr merge --admin\`, changing branch protection, rulesets, collaborators or a repository's
  visibility, opening a bucket or a port to everyone, and switching off a firewall.
- **Publishing:** sending a package to a public registry or withdrawing one, and making a public repository or gist.
- **Infrastructure:** a Terraform, OpenTofu or Pulumi apply whose last plan destroys something, or that skips its
  confirmation when the session has seen no plan.

A kill by process id, by port or by a pattern that names one program's script passes. So do an ordinary merge, a dry
run, a registry on this machine, and applying a plan that destroys nothing.`,
  mode: "on",
  selections: ["recommended"],
  skipByNameOnly: true,
  on: {
    async command(command, context) {
      const isOverSsh = command.program === "ssh";
      const effects = isOverSsh ? await effectsElsewhere(command, context) : [command];
      const watched = effects.filter((effect) => effect.kind === "command").filter(isWatched);
      if (watched.length === 0) return;
      const { judge } = await import("./outward-actions/judge.ts");
      const there = isOverSsh ? { ...context, effects } : context;
      return (await Promise.all(watched.map((one) => judge(one, there)))).flatMap((finding) => finding ?? []);
    },
  },
});
