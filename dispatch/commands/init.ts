import { joinPath } from "../../guards/shared/paths.ts";
import { defineCommand } from "../command.ts";
import { commentedFile, jsonSchema } from "../config/describe.ts";
import { findSources } from "../config/load.ts";
import { loadGuards } from "../load-guards.ts";
import { createWorld } from "../world/world.ts";

const NAMES = {
  project: { config: ".interlock.yaml", schema: ".interlock.schema.json" },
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
      choices: ["project", "user"],
      doc: "Whose file to write. The default is the project's.",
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
    const scope = flags.scope === "user" ? "user" : "project";
    const existing = findSources(world).find((source) => source.scope === scope);
    if (existing) throw new Error(`${existing.path} already exists, and was left as it is.`);

    const folder = scope === "user" ? world.interlockHome : world.project.root;
    const config = joinPath(folder, NAMES[scope].config);
    const schema = joinPath(folder, NAMES[scope].schema);
    Deno.mkdirSync(folder, { recursive: true });
    Deno.writeTextFileSync(schema, jsonSchema(guards));
    Deno.writeTextFileSync(config, commentedFile(guards, `./${NAMES[scope].schema}`, scope), {
      createNew: true,
    });
    terminal.print(`Wrote ${config} and ${schema}.`);
    return 0;
  },
});
