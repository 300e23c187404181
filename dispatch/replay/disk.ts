/**
 * The files as they were during a session: what its transcript has shown, over the commit of that time.
 * Throughout, a text of null means that there was no such file, and undefined that nothing shows what it held.
 */
import ignore from "ignore";
import type { Effect, FileInfo, Files, Owner, Uncommitted } from "../../guards/guard.ts";
import { MB } from "../../guards/shared/limits.ts";
import { ancestors, isInside, joinPath, parentOf, relativeTo } from "../../guards/shared/paths.ts";
import { isKnown } from "../../guards/shared/text.ts";
import { attempt } from "../../guards/shared/values.ts";
import { type CommitFiles, FolderIndex, type PastCommit, type PastRepository } from "./repository.ts";

/** Beyond this, the texts that were longest unused are forgotten. */
const HELD_CHARS = 8 * MB;

type PastText = string | null | undefined;

interface SeenFile {
  text: PastText;
  /** Unix milliseconds. */
  modified: number;
  /** The turn of the session's first write to it. */
  writtenIn?: number;
  /** Its text before that write. */
  original?: PastText;
  /** It held uncommitted work before the session could have made any. */
  isUsers?: boolean;
}

export class PastDisk implements Pick<Files, "stat" | "list"> {
  now = 0;
  turn = 0;
  /** A program has run that may have written files which no call names. */
  hasRunPrograms = false;
  commit?: PastCommit;
  #committed?: CommitFiles;
  #seen = new Map<string, SeenFile>();
  #folders = new FolderIndex();
  #chars = 0;

  /** `top` is that of the work tree. `repository` is missing when it is gone. */
  constructor(readonly top: string, readonly repository?: PastRepository) {
    this.addFolder(joinPath(top, ".git"));
  }

  /** Moves on to a time. A file that a new commit or a checkout changed is then as that commit has it. */
  advance(at: number): void {
    this.now = at;
    const earlier = this.commit;
    this.commit = this.repository?.checkedOutAt(at) ?? earlier;
    // Where the commit is not exact, a later one may be somebody else's work, which this disk never had.
    if (earlier && !this.commit?.isExact) this.commit = earlier;
    if (!this.commit || this.commit.id === earlier?.id) return;
    const before = this.#committed?.blobs;
    const { blobs } = this.#committed = this.repository!.filesOf(this.commit.id);
    for (const path of before ? [...this.#seen.keys()] : []) {
      if (blobs.get(path)?.id === before!.get(path)?.id) continue;
      this.#update(path, { text: this.#inCommit(path), isUsers: false });
    }
  }

  textOf(path: string): PastText {
    return this.#seen.has(path) ? this.#seen.get(path)!.text : this.#inCommit(path);
  }

  stat(path: string): FileInfo | undefined {
    const seen = this.#seen.get(path);
    const blob = this.#committed?.blobs.get(path);
    const info = { modified: seen?.modified ?? (this.commit?.time ?? 0) * 1000, hardLinks: 1 };
    if (seen?.text === null) return undefined;
    if (this.#folders.has(path) || this.#committed?.folders.has(path)) {
      return { ...info, kind: "folder", size: 0 };
    }
    return seen || blob
      ? { ...info, kind: "file", size: seen?.text?.length ?? (blob?.size || 1) }
      : undefined;
  }

  list(folder: string): ReturnType<Files["list"]> {
    const names = new Set([
      ...this.#folders.get(folder) ?? [],
      ...this.#committed?.folders.get(folder) ?? [],
    ]);
    return [...names].sort().flatMap((name) => {
      const kind = this.stat(joinPath(folder, name))?.kind;
      return kind ? { name, kind } : [];
    });
  }

  /** What git had of a file. Without the exact commit, the file as the session found it is the better witness. */
  committed(path: string): PastText {
    const inCommit = this.#inCommit(path);
    if (this.commit?.isExact || inCommit === null) return inCommit;
    const seen = this.#seen.get(path);
    if (seen?.writtenIn !== undefined) return seen.original;
    return inCommit === undefined ? undefined : seen?.text ?? inCommit;
  }

  /** A file before the session's first write to it, which may lie below commits that the session made. */
  beforeSession(path: string): PastText {
    const seen = this.#seen.get(path);
    return seen?.writtenIn === undefined || seen.isUsers ? this.committed(path) : seen.original;
  }

  committedUnder(path: string): string[] | undefined {
    return this.#committed && isInside(this.top, path)
      ? [...this.#committed.blobs.keys()].filter((file) => isInside(path, file))
      : undefined;
  }

  /** The files of the work tree that are known to have been changed, by the session or by the user. */
  touchedUnder(folder: string): string[] {
    return [...this.#seen].filter(([path, { writtenIn, isUsers }]) =>
      (writtenIn !== undefined || isUsers) && isInside(folder, path) && isInside(this.top, path)
    ).map(([path]) => path);
  }

  /** As `git status --ignored` would list those. */
  status(folder: string): Uncommitted[] {
    return this.touchedUnder(folder).flatMap((path) => {
      const [text, committed] = [this.textOf(path), this.committed(path)];
      if (text === committed && text !== undefined) return [];
      if (committed === null) return { path, status: this.isIgnored(path) ? "!!" : "??" };
      return { path, status: text === null ? " D" : " M" };
    });
  }

  /** By the .gitignore files of that time. */
  isIgnored(path: string): boolean | undefined {
    if (!this.#committed || !isInside(this.top, path)) return undefined;
    if (this.#committed.blobs.has(path) || path === this.top) return false;
    return [...ancestors(parentOf(path))].filter((folder) => isInside(this.top, folder)).some((folder) => {
      const rules = this.textOf(joinPath(folder, ".gitignore"));
      return rules && ignore({ allowRelativePaths: true }).add(rules).ignores(relativeTo(folder, path)!);
    });
  }

  wrote(path: string): boolean {
    return this.#seen.get(path)?.writtenIn !== undefined;
  }

  ownerOf(path: string): Owner {
    const owners = this.#filesAt(path).map((file) => {
      const { writtenIn, isUsers } = this.#seen.get(file) ?? {};
      return isUsers || writtenIn === undefined ? "user" : writtenIn === this.turn ? "turn" : "session";
    });
    return (["user", "session", "turn"] as const).find((owner) => owners.includes(owner)) ?? "user";
  }

  hasSeen(path: string): boolean {
    return this.#seen.has(path) || this.stat(path) !== undefined;
  }

  addFolder(path: string): void {
    this.#folders.addFile(path);
    if (!this.#folders.has(path)) this.#folders.set(path, new Set());
  }

  /** The transcript shows what a file held, or with undefined only that it was there. Hosts trim what they show. */
  show(path: string, text: PastText): void {
    const current = this.textOf(path);
    const isSame = typeof text === "string" && text.trimEnd() === current?.trimEnd();
    const isUsers = !this.#seen.has(path) && !this.hasRunPrograms && this.commit?.isExact &&
      typeof text === "string" && !isSame;
    this.#update(path, { text: isSame ? current : text, ...isUsers && { isUsers } });
  }

  /** Git has rewritten a file or folder, so no uncommitted text in it is sure any longer. */
  forgetChanges(place: string): void {
    for (const path of this.touchedUnder(place)) {
      if (this.textOf(path) !== this.#inCommit(path)) this.#update(path, { text: undefined, isUsers: false });
    }
  }

  /** The paths of the files with this name. */
  filesNamed(name: string): string[] {
    const paths = new Set([...this.#committed?.blobs.keys() ?? [], ...this.#seen.keys()]);
    return [...paths].filter((path) => path.endsWith(name) && isInside(this.top, path) && this.stat(path));
  }

  /** Carries out the effects of a call that ran. When it failed, any of them may not have happened. */
  apply(effects: readonly Effect[], isSure: boolean): void {
    // A change reads the disk when it is first asked, so every text is taken before any is written.
    const texts = effects.map((effect) => effect.kind === "change" ? attempt(() => effect.after) : null);
    for (const [index, effect] of effects.entries()) {
      if (effect.kind === "change" && isKnown(effect.path)) {
        this.#write(effect.path, isSure ? texts[index] : undefined);
      } else if (effect.kind === "removal") {
        for (const file of this.#filesAt(effect.path)) this.#write(file, null);
      } else if (effect.kind === "move" && isKnown(effect.to)) this.#move(effect.from, effect.to);
    }
  }

  #move(from: string, to: string): void {
    for (const file of this.#filesAt(from)) {
      const moved = to + file.slice(from.length);
      this.#write(moved, this.textOf(file));
      this.#update(moved, { isUsers: this.#seen.get(file)?.isUsers });
      this.#write(file, null);
    }
  }

  #write(path: string, text: PastText): void {
    const first = !this.wrote(path) &&
      { writtenIn: this.turn, original: this.stat(path) ? this.textOf(path) : null };
    this.#update(path, { text, modified: this.now, ...first });
  }

  #update(path: string, change: Partial<SeenFile>): void {
    const charsOf = (file?: SeenFile) => (file?.text?.length ?? 0) + (file?.original?.length ?? 0);
    const old = this.#seen.get(path);
    const file = { text: undefined, modified: 0, ...old, ...change };
    this.#seen.delete(path);
    this.#seen.set(path, file);
    if (file.text !== null) this.#folders.addFile(path);
    this.#chars += charsOf(file) - charsOf(old);
    for (const stale of this.#chars > HELD_CHARS ? this.#seen.values() : []) {
      if (this.#chars <= HELD_CHARS / 2 || stale === file) break;
      this.#chars -= charsOf(stale);
      stale.text &&= undefined;
      stale.original &&= undefined;
    }
  }

  #filesAt(path: string): string[] {
    const kind = this.stat(path)?.kind;
    if (kind === "folder") return this.list(path).flatMap(({ name }) => this.#filesAt(joinPath(path, name)));
    return kind ? [path] : [];
  }

  #inCommit(path: string): PastText {
    if (!this.#committed || !isInside(this.top, path)) return undefined;
    const blob = this.#committed.blobs.get(path);
    return blob ? this.repository!.textOf(blob) : null;
  }
}
