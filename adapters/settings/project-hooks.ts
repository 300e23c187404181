/** Tells a project that has Interlock's hooks from one that has not, before anything else is known of an event. */
import { ancestors, joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { decodeText } from "../../guards/shared/text.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { HOSTS, projectFolder } from "../hosts.ts";

/** `cwd` is the hook's own. Every host with such entries names the session's folder as Claude Code does. */
export async function isInHookedProject(hostName: string, cwd: string, env: World["env"]): Promise<boolean> {
  const host = HOSTS[hostName];
  const file = (await host.wiring()).default.files.project ?? "";
  const start = resolvePath("/", env.CLAUDE_PROJECT_DIR || cwd);
  return [...ancestors(start)].map((folder) => projectFolder(host, folder)).some((folder) =>
    /interlock.* hook .*--via project/.test(
      attempt(() => decodeText(Deno.readFileSync(joinPath(folder, file)))) ?? "",
    )
  );
}
