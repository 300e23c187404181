/** What every script needs: the project's folder, and a way to run a tool in it. */
import { fromFileUrl } from "@std/path";

export const ROOT = fromFileUrl(new URL("../..", import.meta.url));

export async function run(program: string, args: string[], env: Record<string, string> = {}): Promise<void> {
  const { success, stderr } = await new Deno.Command(program, { args, env, cwd: ROOT }).output();
  if (!success) throw new Error(`${program} ${args[0]} failed:\n${new TextDecoder().decode(stderr).trim()}`);
}
