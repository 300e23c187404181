/** What guards may ask about Claude Code. */
import { isInside, joinPath, relativeTo, resolvePath, samePath } from "../../guards/shared/paths.ts";
import type { Host, World } from "../../guards/guard.ts";
import { HOSTS, projectFolder, userFolder } from "../hosts.ts";

export const host: Host = {
  name: "claude",
  offers: ["agents", "workflows", "tasks"],

  isScratchpad(path, world) {
    const own = relativeTo(ownFolder(world), path) ?? "";
    return /^(?:plans|agent-memory|projects\/[^/]+\/memory)\//.test(own) ||
      ["plans", "agent-memory", "agent-memory-local"].some((name) =>
        isInside(joinPath(localFolder(world), name), path)
      );
  },

  isInstructions(path, world) {
    const relative = world.project.locate(path)?.relative ?? "";
    return /^(?:\.claude\/|CLAUDE\.local\.md$)/.test(relative) ||
      Object.values(HOSTS).some((host) =>
        samePath(relative, host.instructions) ||
        samePath(path, joinPath(world.files.real(userFolder(host, world)), host.instructions))
      );
  },

  pluginFolder: ({ env, files }) =>
    env.CLAUDE_PLUGIN_ROOT ? files.real(resolvePath("/", env.CLAUDE_PLUGIN_ROOT)) : undefined,

  findAgent(type, world) {
    for (const folder of [localFolder(world), ownFolder(world)]) {
      const found = definitionsIn(joinPath(folder, "agents"), world).find(({ name }) => name === type);
      if (found) return { model: found.model };
    }
  },
};

function ownFolder(world: World): string {
  return world.files.real(userFolder(HOSTS.claude, world));
}

function localFolder({ project }: World): string {
  return projectFolder(HOSTS.claude, project.root);
}

/** A definition is a Markdown file, named by its front matter or else by its file name. */
function definitionsIn(folder: string, world: World): { name: string; model?: string }[] {
  return world.files.list(folder).flatMap(({ name, kind }) => {
    const path = joinPath(folder, name);
    if (kind === "folder") return definitionsIn(path, world);
    const text = name.endsWith(".md") ? world.files.read(path) : undefined;
    if (text === undefined) return [];
    const frontMatter = text.startsWith("---") ? text.slice(0, Math.max(text.indexOf("\n---"), 0)) : "";
    const field = (key: string) => new RegExp(`^${key}:[ \\t]*["']?([^\\s"'#]+)`, "m").exec(frontMatter)?.[1];
    return [{ name: field("name") ?? name.slice(0, -".md".length), model: field("model") }];
  });
}
