/** Which files are worth searching for credentials. It loads no credential table, since every read comes here. */
import { isDerived } from "../../analysis/files/classify.ts";
import type { World } from "../../guard.ts";
import { MB } from "../../shared/limits.ts";
import { baseName, isInside, joinPath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";

/** Files that are a credential from end to end, in no form that gives it away. */
const OPAQUE = new RegExp(
  "/(?:\\.pgpass|pgpass\\.conf|\\.vault[-_](?:token|pass\\w*)|master\\.key|credentials/\\w+\\.key|login\\.keychain-db|" +
    "\\.gnupg/(?:secring\\.gpg|private-keys-v1\\.d/.+)|gcloud/(?:credentials|access_tokens)\\.db|" +
    "Login Data|key4\\.db|[^/]+\\.(?:p12|pfx|jks|kdbx))$|^(?:/etc/g?shadow|/run/secrets/.+)$",
);
/** Files that are made to hold credentials. */
const STORE = new RegExp(
  "/(?:\\.env(?:[._-][^/]*)?|[^/]+\\.env|\\.envrc|\\.dev\\.vars|[._]netrc|\\.(?:npm|pypi|yarn)rc(?:\\.yml)?|\\.my\\.cnf|" +
    "\\.git/config|\\.git-credentials|\\.?(?:secrets?|credentials?)(?:\\.[\\w.]+)?|id_\\w+|kubeconfig|" +
    "[^/]*service.?account[^/]*\\.json|[^/]+\\.(?:pem|key|ppk|p8|tfvars|tfstate))$|" +
    "/\\.?secrets/|/\\.(?:ssh|aws|azure|kube|docker|config/(?:gh|gcloud))/",
);
/** Settings in general, and source that stands in for them. A name without an extension may be anything. */
const SETTINGS = new RegExp(
  "^\\.?[^.]+$|\\.(?:jsonc?|ya?ml|toml|ini|cfg|cnf|conf|config|properties|xml|plist|txt|csv|local|bak|backup|old)$|" +
    "(?:^|[._-])(?:local|secrets?|settings|config|env)\\.(?:py|php|rb|[jt]s|sh|ps1)$",
);
/** A literal under a secret's name, a password in a URL, a key's header, or a long run of mixed characters. */
const CUES = [
  /(?:pass|pwd|secret|token|key|auth|credential)\w{0,12}["']?(?: ?[:=>,] ?|\s+value(?:=|: ))["']?[^\s"'$]{8}/i,
  /:\/\/[^\s/@:]{0,100}:[^\s/@]{8,200}@|PRIVATE KEY|^kind: ["']?Secret|Bearer /m,
  /\b(?=\w{0,40}\d)(?=\w{0,40}[a-z])(?=\w{0,40}[A-Z])\w{20}/,
];
/** Folders of source, where a search for credential stores would only waste time. */
const SOURCE_FOLDER = /^(?:src|lib|pkg|internal|cmd|docs?|__tests__|public|assets|components|\.git)$/;
const MAX_FOLDERS = 40;

export function isOpaque(path: string, { interlockHome }: World): boolean {
  return OPAQUE.test(path) || isInside(joinPath(interlockHome, "keys"), path) && !path.endsWith(".pub");
}

/** Interlock's own copies of the user's files count too: they may be copies of any store. */
export function isStore(path: string, world: World): boolean {
  return STORE.test(path.toLowerCase()) || isOpaque(path, world) ||
    ["rescue", "state"].some((folder) => isInside(joinPath(world.interlockHome, folder), path));
}

/** The file's text, if it is a store, or holds settings in which something looks like a credential. */
export function candidateText(path: string, world: World): string | undefined {
  if (!isKnown(path) || /^\/(?:proc|sys|dev)\//.test(path)) return;
  const store = isStore(path, world);
  if (!store && (!SETTINGS.test(baseName(path).toLowerCase()) || isDerived(world.project.show(path)))) return;
  if ((world.files.stat(path)?.size ?? Infinity) > (store ? 8 * MB : MB / 4)) return;
  const text = world.files.read(path);
  return text && (store || CUES.some((cue) => cue.test(text))) ? text : undefined;
}

/** The credential stores in a folder and near its top, which is where projects keep them. */
export function storesUnder(folder: string, world: World): string[] {
  const stores = [];
  const folders = SOURCE_FOLDER.test(baseName(folder)) ? [] : [folder];
  for (let at = 0; at < Math.min(folders.length, MAX_FOLDERS); at++) {
    for (const { name, kind } of world.files.list(folders[at])) {
      const path = joinPath(folders[at], name);
      if (kind === "file" && isStore(path, world)) stores.push(path);
      if (kind === "folder" && !SOURCE_FOLDER.test(name) && !isDerived(`${name}/`)) folders.push(path);
    }
  }
  return stores;
}
