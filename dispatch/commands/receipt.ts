import { resolvePath } from "../../guards/shared/paths.ts";
import { plural, printable, quote } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { defineCommand, jsonReport } from "../command.ts";
import { receiptsIn, verifyChain } from "../receipts/chain.ts";
import { parsePublicKey, publicKeyPath } from "../receipts/keys.ts";
import { createWorld } from "../world/world.ts";

export default defineCommand({
  summary: "Verify a signed receipt, or print its commit trailer.",
  operands: "verify|trailer FILE",
  details:
    `\`verify\` checks a receipt's signature, that its key is the trusted one, and the chain back to the session's first receipt. \`trailer\` does the same, and prints \`Interlock-Receipt: <sha256> <fingerprint>\`. Both exit 1 when the receipt fails.

FILE may be a session's folder, which stands for its newest receipt.`,
  flags: {
    key: { doc: "The trusted public key, as a file or 64 hex digits. By default, your own.", value: "KEY" },
    json: { doc: "Print the result as JSON." },
  },
  async run(flags, [action, name, ...extra], terminal) {
    if (action !== "verify" && action !== "trailer" || name === undefined || extra.length > 0) {
      throw new Error("receipt takes `verify FILE` or `trailer FILE`.");
    }
    const world = createWorld(terminal);
    const result = await verifyChain(receiptAt(name, world), trustedKey(flags.key, world));
    if (flags.json) terminal.print(jsonReport(result));
    else if (!result.valid) terminal.warn(`Not valid: ${printable(result.problem)}.`);
    else if (action === "trailer") {
      terminal.print(`Interlock-Receipt: ${result.sha256} ${result.fingerprint}`);
    } else {
      terminal.print(
        `Valid: signed by ${result.fingerprint}, after ${plural(result.earlier, "earlier receipt")}.`,
      );
      terminal.print(`Receipt ${result.sha256}, ${plural(result.claims, "claim")}.`);
    }
    return result.valid ? 0 : 1;
  },
});

function receiptAt(name: string, { cwd, files }: World): string {
  const path = resolvePath(cwd, name);
  const found = files.stat(path)?.kind === "folder" ? receiptsIn(path).at(-1) : path;
  if (!found || files.stat(found)?.kind !== "file") {
    throw new Error(`there is no receipt at ${quote(name, 300)}.`);
  }
  return found;
}

function trustedKey(given: string | undefined, { cwd, files, interlockHome }: World): string {
  const path = resolvePath(cwd, given ?? publicKeyPath(interlockHome));
  const key = parsePublicKey(given ?? "") ?? parsePublicKey(files.read(path) ?? "");
  if (!key) throw new Error(`there is no public key in ${quote(path, 300)}. Give the signer's with --key.`);
  return key;
}
