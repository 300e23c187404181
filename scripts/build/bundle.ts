/**
 * Bundles an entry point, with a chunk for each part that loads on first use. `deno bundle` alone would cut the
 * entry's own code into dozens of chunks, which costs every hook a third more, so it only fetches @std here.
 */
import { join } from "@std/path";
import { build } from "rolldown";
import { ROOT, run } from "./shell.ts";

const SHELL = "guards/analysis/shell/";

/**
 * Parts that load on first use and share a chunk, by how their paths start; the longest match wins. A chunk adds
 * to start-up even when it is never loaded, so what is used together travels together. Each also takes whatever
 * it imports that no earlier one took, so the commonly needed come first. A wrong guess only costs time.
 */
const CHUNKS: Record<string, string[]> = {
  command: [`${SHELL}analyse.ts`, "guards/safety/git-safety.ts"],
  edit: [
    ...["swallowed-errors", "test-config", "test-mutation", "test-tampering", "type-only-stubs"].map((id) =>
      `guards/integrity/${id}.ts`
    ),
    "guards/safety/secrets.ts",
  ],
  small: [
    "guards/analysis/patterns",
    "guards/analysis/front-matter",
    "guards/analysis/flags",
    "guards/analysis/worth",
  ],
  credentials: ["guards/analysis/credentials", "guards/safety/secrets/"],
  source: ["guards/analysis/source/"],
  git: ["guards/analysis/git/", "guards/safety/git-safety/"],
  words: [`${SHELL}words/`, `${SHELL}compound`, `${SHELL}programs/wrappers`],
  parser: [`${SHELL}syntax/`],
  programs: [SHELL],
  editors: [
    `${SHELL}editing/`,
    `${SHELL}inline/`,
    `${SHELL}programs/sed`,
    `${SHELL}programs/interpreters`,
    `${SHELL}programs/git`,
  ],
  windows: [`${SHELL}windows/`, `${SHELL}programs/windows`],
  turn: ["guards/integrity/turn-review", "dispatch/services/review"],
  stop: ["guards/honesty/claims.ts", "dispatch/services/receipts"],
  evidence: ["guards/analysis/evidence/"],
  review: ["dispatch/review/", "dispatch/diff/removed-tests"],
  deletion: [
    "guards/safety/destructive-commands/",
    "guards/integrity/test-deletion",
    "guards/integrity/protected-files/",
  ],
  wiring: ["adapters/settings/", "adapters/weakening/", "dispatch/hook/notices"],
  agents: ["guards/agents/"],
  rules: ["guards/rules/", "guards/safety/"],
  nudges: ["guards/nudges/", "guards/honesty/", "dispatch/services/archive"],
  config: ["dispatch/config/layer"],
  commands: ["dispatch/"],
};

const STARTS = Object.entries(CHUNKS).flatMap(([name, starts]) =>
  starts.map((start) => ({ name, start: join(ROOT, start) }))
)
  .sort((a, b) => b.start.length - a.start.length);

const groups = Object.keys(CHUNKS).map((name) => ({
  name,
  test: (path: string) => STARTS.find(({ start }) => path.startsWith(start))?.name === name,
}));

/** Gives the path of the entry's chunk. */
export async function bundle(entry: string, folder: string): Promise<string> {
  await build({
    input: { main: entry },
    external: /^node:/,
    moduleTypes: { ".yaml": "text", ".md": "text" },
    resolve: { mainFields: ["module", "main"] },
    preserveEntrySignatures: "allow-extension",
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    plugins: [{ name: "std", resolveId: { filter: { id: /^@std\// }, handler: stdResolver(folder) } }],
    // The oldest runtime that a binary is compiled with has this V8.
    transform: { target: "chrome121" },
    output: {
      dir: folder,
      minify: true,
      chunkFileNames: "[name]-[hash].js",
      codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }, ...groups] },
    },
  });
  return join(folder, "main.js");
}

/** Has Deno make one file of each @std package, whether that is the real one or its stand-in. */
function stdResolver(folder: string): (name: string) => Promise<string> {
  const files = new Map<string, Promise<string>>();
  async function fetchPackage(name: string): Promise<string> {
    const stem = join(folder, name.replace(/\W/g, "_"));
    Deno.writeTextFileSync(`${stem}.ts`, `export * from "${name}";\n`);
    await run(Deno.execPath(), [
      "bundle",
      "--quiet",
      "--config",
      join(ROOT, "deno.json"),
      "-o",
      `${stem}.js`,
      `${stem}.ts`,
    ]);
    return `${stem}.js`;
  }
  return (name) => files.get(name) ?? files.set(name, fetchPackage(name)).get(name)!;
}
