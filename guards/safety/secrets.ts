import { mayHoldCredential } from "../analysis/credentials/cues.ts";
import { globs, list, loosening } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";
import { once } from "../shared/memoize.ts";

const loadWrites = once(() => import("./secrets/writes.ts"));

export default defineGuard({
  id: "secrets",
  summary: "Blocks writing a credential into a file that git could commit.",
  details:
    `Blocks a new credential in an edit, a shell write or a diff: a provider's key or token, a private key,
or a random literal given as a password, secret or bearer token, in a URL or in a Kubernetes Secret. The value is never shown or logged.

Placeholders, variable references, patterns, published test vectors, digests, publishable keys, weak passwords and
credentials that the file already had all pass. So does any write to a file that git ignores. In tests, their
data and guides, a password passes unless it is random and at least 16 characters long.

\`check\` also looks in large files and, for providers' keys, in output folders. The options hold for secret-exposure too.

A credential that is split up, or encoded in any other place, is not seen.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  skipByNameOnly: true,
  options: {
    allow: loosening(globs([], "Globs for files that may hold credentials, such as fixtures.")),
    allow_values: loosening(list([], "Values that are known to be fake, or the start of each.")),
  },
  on: {
    async change(change, context) {
      if (!mayHoldCredential(change.written)) return;
      return await (await loadWrites()).judgeWrite(change, context);
    },
  },
});
