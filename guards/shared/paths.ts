/** Paths as text, in one spelling for every platform: absolute, forward slashes, `C:/…` on Windows. */

const WINDOWS = Deno.build.os === "windows";
const FOLDS_CASE = WINDOWS || Deno.build.os === "darwin";

/** `/`, a drive, or a network share. */
const ROOT = WINDOWS ? /^(?:[A-Za-z]:\/|\/\/[^/]+\/[^/]+\/?|\/)/ : /^\//;

/** Resolves `.`, `..`, backslashes and, given a home folder, a leading `~`. Does not touch the disk. */
export function resolvePath(base: string, path: string, home?: string): string {
  let text = path.replaceAll("\\", "/");
  if (home !== undefined && /^~(?:\/|$)/.test(text)) text = home + text.slice(1);
  if (WINDOWS) text = withDriveLetter(text);
  if (!ROOT.test(text)) text = `${base}/${text}`;

  const root = ROOT.exec(text)?.[0] ?? "";
  const segments: string[] = [];
  for (const segment of text.slice(root.length).split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return root + segments.join("/");
}

/** Git Bash, Cygwin and the long-path prefix each spell a drive in their own way. */
function withDriveLetter(path: string): string {
  return path.replace(
    /^(?:\/\/[?.]\/)?([A-Za-z]):(?:\/|$)|^(?:\/cygdrive)?\/([A-Za-z])(?:\/|$)/,
    (_, native?: string, posix?: string) => `${(native ?? posix ?? "").toUpperCase()}:/`,
  );
}

/** A path in the form in which to compare it: lower case where file systems ignore case. */
export function comparable(path: string): string {
  return FOLDS_CASE ? path.toLowerCase() : path;
}

export function samePath(a: string, b: string): boolean {
  return comparable(a) === comparable(b);
}

/** The path within a folder, by whole segments: "" for the folder itself, undefined for a path outside it. */
export function relativeTo(folder: string, path: string): string | undefined {
  if (samePath(folder, path)) return "";
  const prefix = joinPath(folder, "");
  return comparable(path).startsWith(comparable(prefix)) ? path.slice(prefix.length) : undefined;
}

/** True for the folder itself too. */
export function isInside(folder: string, path: string): boolean {
  return relativeTo(folder, path) !== undefined;
}

export function joinPath(folder: string, name: string): string {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The last extension, in lower case and without its dot. */
export function extensionOf(path: string): string {
  const name = baseName(path);
  const dot = name.lastIndexOf(".");
  return dot > 0 ? name.slice(dot + 1).toLowerCase() : "";
}

/** The parent of a root is that root. */
export function parentOf(path: string): string {
  const root = ROOT.exec(path)?.[0] ?? "";
  return path.slice(0, Math.max(path.lastIndexOf("/"), root.length));
}

/** The path itself, then each folder above it. */
export function* ancestors(path: string): Generator<string> {
  for (let current = path, previous; current !== previous; previous = current, current = parentOf(current)) {
    yield current;
  }
}
