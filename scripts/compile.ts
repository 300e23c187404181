/** Builds dist/interlock for this machine. */
import { join } from "@std/path";
import { messageOf } from "../guards/analysis/values.ts";
import { compile, ROOT } from "./build/toolchain.ts";

try {
  Deno.mkdirSync(join(ROOT, "dist"), { recursive: true });
  const output = join(ROOT, "dist", Deno.build.os === "windows" ? "interlock.exe" : "interlock");
  const runtime = await compile({ entry: join(ROOT, "dispatch", "main.ts"), output });
  console.error(`Compiled ${output} with Deno ${runtime}`);
} catch (error) {
  console.error(messageOf(error));
  Deno.exit(2);
}
