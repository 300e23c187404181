/** Decides which modules share a chunk, so that an ordinary call or stop loads few chunks and nothing that it does not need. */
import { basename, resolve } from "@std/path";
import type { ChunkingContext, CodeSplittingGroup, RenderedChunk } from "rolldown";
import type { Effect } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { ROOT } from "./shell.ts";

interface OrdinaryCall {
  /** The guards that are on by default and listen to one of these are loaded. */
  effects: Effect["kind"][];
  /** What else it always reaches through `import()`. */
  modules: string[];
}

const ORDINARY_CALLS: Record<string, OrdinaryCall> = {
  read: { effects: ["reading"], modules: [] },
  command: {
    effects: ["script", "command"],
    modules: ["guards/analysis/shell/analyse.ts", "guards/safety/secret-exposure/triggers.ts"],
  },
  edit: { effects: ["change"], modules: ["guards/analysis/edits/tool-changes.ts"] },
  stop: {
    effects: ["stop"],
    modules: [
      "adapters/claude/transcript.ts",
      "dispatch/hook/conclude.ts",
      "dispatch/review/review.ts",
      "dispatch/services/receipts.ts",
      "dispatch/services/review.ts",
      "guards/analysis/claims/record.ts",
      "guards/analysis/claims/verify/verify-claims.ts",
      "guards/analysis/shell/analyse.ts",
    ],
  },
};
const EVERY_TOOL_CALL = "read-command-edit";
const DEFAULT_ADAPTER = "adapters/claude/adapter.ts";

/**
 * Modules that the same ordinary calls need make one chunk, such as `command-edit`. What every tool call
 * needs joins the entry, and what none needs is left to the bundler.
 */
export function groupByCalls(entry: string): CodeSplittingGroup {
  let needs: [call: string, modules: Set<string>][] | undefined;
  return {
    debugName: "ordinary calls",
    name(id, context) {
      needs ??= Object.entries(ORDINARY_CALLS).map(([name, { effects, modules }]) => {
        const named = [entry, DEFAULT_ADAPTER, ...modules].map(moduleId);
        return [name, withImports([...named, ...defaultGuards(effects, context)], context)];
      });
      const name = needs.filter(([, modules]) => modules.has(id)).map(([call]) => call).join("-");
      return name.startsWith(EVERY_TOOL_CALL) ? EVERY_TOOL_CALL : name || null;
    },
    includeDependenciesRecursively: false,
  };
}

function moduleId(path: string): string {
  return Deno.realPathSync(resolve(ROOT, path));
}

function defaultGuards(effects: OrdinaryCall["effects"], context: ChunkingContext): string[] {
  const guards = context.getModuleInfo(moduleId("guards/registry.ts"))?.dynamicallyImportedIds ?? [];
  return guards.filter((file) => {
    const { selections, needsOptions, listens } = REGISTRY[basename(file, ".ts")];
    return selections.includes("recommended") && !needsOptions &&
      listens.some((kind) => effects.includes(kind));
  });
}

function withImports(ids: string[], context: ChunkingContext): Set<string> {
  const found = new Set(ids);
  for (const id of found) {
    for (const imported of context.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  }
  return found;
}

/**
 * A tool call runs most of the code in its chunks. The fallback build's V8 is quicker at compiling those in one pass
 * than each function on first use, which this comment asks for. Deno 2 gains nothing from it, and ignores it.
 */
export function compileHint({ name, isEntry }: RenderedChunk): string {
  const isForToolCalls = isEntry || /^(?:read|command|edit)(?:-(?:command|edit|stop))*$/.test(name);
  return isForToolCalls ? "//# experimentalChromiumCompileHints=all" : "";
}
