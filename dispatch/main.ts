/** The binary's entry. */
import { main } from "./process.ts";

main(Deno.args);
