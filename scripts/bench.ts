/** Measures dist/interlock, and prints the tables of docs/figures.md. Name parts to run only those. */
import { join } from "@std/path";
import { PARTS, runPart } from "./bench/parts.ts";
import { ROOT, run } from "./build/shell.ts";
import { compile } from "./build/toolchain.ts";

const PEER = "cc-safety-net@2.4.5";
const folder = join(ROOT, ".tools", "bench");

const unknown = Deno.args.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  Deno.exit(2);
}

Deno.mkdirSync(folder, { recursive: true });
Deno.writeTextFileSync(join(folder, "empty.ts"), "Deno.exit(0);\n");
await compile({ entry: join(folder, "empty.ts"), output: join(folder, "empty") });
await run("npm", ["install", "--silent", "--no-save", "--ignore-scripts", "--prefix", folder, PEER]);

const programs = {
  interlock: join(ROOT, "dist", "interlock"),
  empty: join(folder, "empty"),
  peer: ["node", join(folder, "node_modules", ".bin", "cc-safety-net"), "hook", "--coding-cli"],
};
// Linux starts a file that was just written up to a tenth faster or not, by the luck of its pages. Read back
// from disk, as after a restart, both binaries are on a par with each other and with Node.
for (const file of Deno.build.os === "linux" ? [programs.interlock, programs.empty] : []) {
  await run("dd", [`of=${file}`, "oflag=nocache", "conv=notrunc,fdatasync", "count=0"]);
}
for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(PARTS)) {
  const [heads, ...rows] = await runPart(name, programs);
  console.log(
    `${[heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`,
  );
}
