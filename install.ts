/** `deno run -A install.ts [flags]` is `interlock install [flags]`, for a checkout that has no binary yet. */
import { main } from "./dispatch/process.ts";

await main(["install", ...Deno.args]);
