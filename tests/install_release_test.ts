import { assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { archiveName, fetchRelease } from "../dispatch/install/release.ts";
import { pathOf, script, textOf, WINDOWS } from "./support/install.ts";
import { command, inScratchProject, ROOT, scratchTest, spawn } from "./support/run.ts";

const ARCHIVE = archiveName(Deno.build.target);
const releaseTest = (name, work) =>
  Deno.test({ name, ignore: WINDOWS, fn: () => inScratchProject({}, work) });

async function writeSums(scratch, name) {
  const digest = await crypto.subtle.digest("SHA-256", Deno.readFileSync(pathOf(scratch, name)));
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  scratch.write({ SHA256SUMS: `${"0".repeat(64)}  other.zip\n${hex}  ${name}\n` });
}

async function release(scratch) {
  script(scratch, "pack/bin/interlock", "echo released");
  scratch.write({ "~/pack/LICENSE": "MIT" });
  await spawn(["-czf", ARCHIVE, "-C", scratch.home, "pack"], scratch, { program: "tar" });
  await writeSums(scratch, ARCHIVE);
}

releaseTest("install --from: a folder, and not once the archive is altered", async (scratch) => {
  await release(scratch);
  assertEquals((await command(["install", "-y", "--from", "."], scratch)).exitCode, 0);
  assertStringIncludes(textOf(scratch, "~/.interlock/bin/interlock"), "released");

  Deno.writeTextFileSync(pathOf(scratch, ARCHIVE), "x", { append: true });
  const { exitCode, stderr } = await command(["install", "-y", "--from", "."], scratch);
  assertEquals([exitCode, stderr.includes("does not match its checksum")], [2, true]);
  await assertRejects(
    () => fetchRelease(".", scratch.root, "riscv64-plan9"),
    Error,
    "no binary for this platform",
  );
});

releaseTest("install --from: a URL", async (scratch) => {
  await release(scratch);
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const [, version, name] = new URL(url).pathname.split("/");
    return version === "v1"
      ? new Response(Deno.readFileSync(pathOf(scratch, name)))
      : new Response("", { status: 404 });
  });
  try {
    const from = (version) =>
      command(["install", "-y", "--from", `http://127.0.0.1:${server.addr.port}/${version}`], scratch);
    assertStringIncludes((await from("v2")).stderr, "404");
    assertEquals((await from("v1")).exitCode, 0);
    assertStringIncludes(textOf(scratch, "~/.interlock/bin/interlock"), "released");
  } finally {
    await server.shutdown();
  }
});

scratchTest("install --from: Windows takes a zip", {
  files: { "a/README": "x", "a/interlock.exe": "MZ".repeat(500) },
}, async (scratch) => {
  const target = "x86_64-pc-windows-msvc";
  for (const level of ["-0", "-9"]) {
    await scratch.git("archive", "--format=zip", level, "--output", archiveName(target), "HEAD");
    await writeSums(scratch, archiveName(target));
    assertEquals(new TextDecoder().decode(await fetchRelease(".", scratch.root, target)), "MZ".repeat(500));
  }
});

scratchTest("install.ts: is the same command, and plans the checkout's binary", {}, async (scratch) => {
  const info = await new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).output();
  scratch.env.DENO_DIR = JSON.parse(new TextDecoder().decode(info.stdout)).denoDir;
  const { exitCode, stdout } = await spawn(["run", "-A", `${ROOT}install.ts`, "--dry-run"], scratch, {
    program: Deno.execPath(),
  });
  assertEquals(
    [exitCode, stdout.includes("dist/interlock"), stdout.includes("dry run")],
    [0, true, true],
    stdout,
  );
});
