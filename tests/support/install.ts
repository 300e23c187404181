/** Installing on a scratch project. */
import { assertEquals } from "@std/assert";
import { BINARY, command, HAS_BINARY } from "./run.ts";

export const WINDOWS = Deno.build.os === "windows";

/** Any real .exe that answers `--version` can be installed. */
const WINDOWS_PROGRAM = HAS_BINARY ? BINARY : Deno.execPath();

/** Writes a small program into the scratch home, and gives its path. */
export function script(scratch, name, body) {
  const path = `${scratch.home}/${name}`;
  scratch.write({ [path]: `#!/bin/sh\n${body}\n` });
  Deno.chmodSync(path, 0o755);
  return path;
}

/** Runs `install --yes` in this process, with a small stand-in for the binary where there is a shell. */
export function tryInstall(scratch, ...flags) {
  const binary = WINDOWS ? WINDOWS_PROGRAM : script(scratch, "download", 'echo "ran $*"');
  return command(["install", "--yes", "--binary", binary, ...flags], scratch);
}

export async function install(scratch, ...flags) {
  const result = await tryInstall(scratch, ...flags);
  assertEquals(result.exitCode, 0, result.stdout + result.stderr);
  return result;
}

/** Paths are as in `scratch.write`. */
export function pathOf(scratch, name) {
  return name.startsWith("~/") ? scratch.home + name.slice(1) : `${scratch.root}/${name}`;
}

/** The exact text, byte-order mark included. */
export function textOf(scratch, name) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(Deno.readFileSync(pathOf(scratch, name)));
}

export function jsonOf(scratch, name) {
  return JSON.parse(textOf(scratch, name));
}

/** A settings file's text after `change` has worked on its values. */
export function changed(scratch, name, change) {
  const settings = jsonOf(scratch, name);
  change(settings);
  return JSON.stringify(settings, null, 2);
}

export function namesIn(scratch, folder) {
  return [...Deno.readDirSync(pathOf(scratch, folder))].map(({ name }) => name).sort();
}
