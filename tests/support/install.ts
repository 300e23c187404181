/** Installing on a scratch stage. */
import { assertEquals } from "@std/assert";
import { BINARY, command, HAS_BINARY } from "./run.ts";

export const WINDOWS = Deno.build.os === "windows";

/** Any real .exe that answers `--version` can be installed. */
const WINDOWS_PROGRAM = HAS_BINARY ? BINARY : Deno.execPath();

/** Writes a small program into the stage's home, and gives its path. */
export function script(stage, name, body) {
  const path = `${stage.home}/${name}`;
  stage.write({ [path]: `#!/bin/sh\n${body}\n` });
  Deno.chmodSync(path, 0o755);
  return path;
}

/** Runs `install --yes` in this process, with a small stand-in for the binary where there is a shell. */
export function tryInstall(stage, ...flags) {
  const binary = WINDOWS ? WINDOWS_PROGRAM : script(stage, "download", 'echo "ran $*"');
  return command(["install", "--yes", "--binary", binary, ...flags], stage);
}

export async function install(stage, ...flags) {
  const result = await tryInstall(stage, ...flags);
  assertEquals(result.exitCode, 0, result.stdout + result.stderr);
  return result;
}

/** Paths are as in `stage.write`. */
export function pathOf(stage, name) {
  return name.startsWith("~/") ? stage.home + name.slice(1) : `${stage.root}/${name}`;
}

/** The exact text, byte-order mark included. */
export function textOf(stage, name) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(Deno.readFileSync(pathOf(stage, name)));
}

export function jsonOf(stage, name) {
  return JSON.parse(textOf(stage, name));
}

/** A settings file's text after `change` has worked on its values. */
export function changed(stage, name, change) {
  const settings = jsonOf(stage, name);
  change(settings);
  return JSON.stringify(settings, null, 2);
}

export function namesIn(stage, folder) {
  return [...Deno.readDirSync(pathOf(stage, folder))].map(({ name }) => name).sort();
}
