import { joinPath, parentOf } from "../../guards/shared/paths.ts";
import { attempt } from "../../guards/shared/values.ts";
import { defineCommand } from "../command.ts";
import { commentedFile, jsonSchema } from "../config/describe.ts";
import { LOCAL_FILE } from "../config/names.ts";
import { findSources } from "../config/sources.ts";
import { keepOutOfGit } from "../install/subfolders.ts";
import { loadGuards } from "../load-guards.ts";
import { createWorld } from "../world/world.ts";

const NAMES = {
  project: { config: ".interlock.yaml", schema: ".interlock.schema.json" },
  local: { config: LOCAL_FILE, schema: ".interlock.schema.json" },
  user: { config: "config.yaml", schema: "config.schema.json" },
};

export default defineCommand({
  summary: "Write a commented configuration file, and its JSON Schema.",
  details: `
The file lists every setting at its default, commented out. The schema beside it gives completion in editors that use
the YAML language server, and can be committed with it. An existing configuration is never overwritten.`,
  flags: {
    scope: {
      value: "SCOPE",
      choices: ["project", "local", "user"],
      doc:
        "Whose file to write. The default is the project's. `local` is yours for this project, and git ignores it.",
    },
    schema: { doc: "Only print the JSON Schema, as after an upgrade." },
  },

  async run(flags, _, terminal) {
    const guards = await loadGuards();
    if (flags.schema) {
      terminal.print(jsonSchema(guards).trimEnd());
      return 0;
    }

    const world = createWorld(terminal);
    const scope = flags.scope === "user" || flags.scope === "local" ? flags.scope : "project";
    const folder =
      { user: world.interlockHome, project: world.project.root, local: world.project.top }[scope];
    const existing = findSources(world).find((source) =>
      parentOf(source.path) === folder && (source.scope === "package" ? "project" : source.scope) === scope
    );
    if (existing) throw new Error(`${existing.path} already exists, and was left as it is.`);

    const config = joinPath(folder, NAMES[scope].config);
    const schema = joinPath(folder, NAMES[scope].schema);
    Deno.mkdirSync(folder, { recursive: true });
    Deno.writeTextFileSync(config, commentedFile(guards, `./${NAMES[scope].schema}`, scope), {
      createNew: true,
    });
    if (scope === "local") {
      for (const step of keepOutOfGit(config, world)) await step.run();
      terminal.print(`Wrote ${config}.`);
      return 0;
    }
    // A link of that name may have come with a clone, so it is replaced and not written through.
    attempt(() => Deno.removeSync(schema));
    Deno.writeTextFileSync(schema, jsonSchema(guards), { createNew: true });
    terminal.print(`Wrote ${config} and ${schema}.`);
    return 0;
  },
});
