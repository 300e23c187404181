/** Writes the files that follow from the declarations. A test fails when one of them has drifted. */
import { join } from "@std/path";
import { ROOT } from "./build/shell.ts";
import { declaredGuards, indexes } from "./generate/indexes.ts";

/** Each generated file's path and text. The indexes come first, because the rest is read through them. */
export async function* generate(): AsyncGenerator<[string, string]> {
  yield* Object.entries(await indexes(ROOT));

  const { SUBCOMMANDS } = await import("../dispatch/subcommands.ts");
  const { commandsPage, guardsPage } = await import("./generate/manual.ts");
  const commands = Object.entries(SUBCOMMANDS).map(async ([name, load]) =>
    [name, (await load()).default] as const
  );
  yield ["docs/guards.md", guardsPage(await declaredGuards(ROOT))];
  yield ["docs/commands.md", commandsPage(await Promise.all(commands))];
}

if (import.meta.main) {
  for await (const [path, text] of generate()) Deno.writeTextFileSync(join(ROOT, path), text);
}
