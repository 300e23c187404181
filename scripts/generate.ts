/** Writes the files that follow from the declarations. A test fails when one of them has drifted. */
import { fromFileUrl, join } from "@std/path";
import { indexes } from "./generate/indexes.ts";

export const ROOT = fromFileUrl(new URL("..", import.meta.url));

/** Each generated file's path and text. */
export async function generate(): Promise<Record<string, string>> {
  return await indexes(ROOT);
}

if (import.meta.main) {
  for (const [path, text] of Object.entries(await generate())) Deno.writeTextFileSync(join(ROOT, path), text);
}
