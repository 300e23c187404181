/** The binary's entry. */
import { main } from "./process.ts";

await main(Deno.args);
