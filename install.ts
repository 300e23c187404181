/** `deno run -A install.ts [flags]` is `interlock install [flags]`, for a checkout that has no binary yet. */
import { main } from "./dispatch/process.ts";
import { attempt } from "./guards/shared/values.ts";

const checkout = import.meta.dirname!;

if (attempt(() => Deno.statSync(`${checkout}/node_modules`))) {
  // A task runs in the checkout, but the project and any relative path are meant from where it was started.
  const started = Deno.env.get("INIT_CWD");
  if (started && Deno.cwd() === checkout) Deno.chdir(started);
  main(["install", ...Deno.args]);
} else {
  // A fresh clone lacks its packages, and Deno only sees those that were there when it started.
  const fetched = await deno(["install", "--quiet"], checkout) === 0;
  Deno.exit(fetched ? await deno(["run", "-A", import.meta.filename!, ...Deno.args], Deno.cwd()) : 2);
}

async function deno(args: string[], cwd: string): Promise<number> {
  return (await new Deno.Command(Deno.execPath(), { args, cwd }).spawn().status).code;
}
