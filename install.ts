/** `deno run -A install.ts [flags]` is `interlock install [flags]`, for a checkout that has no binary yet. */
import { main } from "./dispatch/process.ts";

// A task runs in the checkout, but the project and any relative path are meant from where it was started.
const started = Deno.env.get("INIT_CWD");
if (started && Deno.cwd() === import.meta.dirname) Deno.chdir(started);

main(["install", ...Deno.args]);
