/** The binary's entry, with a fault planted in one guard. */
import { main } from "../../dispatch/process.ts";
import { LOADERS, REGISTRY } from "../../guards/registry.ts";

function fail() {
  throw new RangeError("planted");
}

const on = {
  command: fail,
  stop: fail,
  spawn: () => new Promise(() => setTimeout(fail)),
  workflow: () => new Promise(() => {}),
};
REGISTRY["git-safety"].listens = Object.keys(on);
LOADERS["git-safety"] = () => Promise.resolve({ default: { id: "git-safety", on } });

main(Deno.args);
