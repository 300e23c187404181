import { assertEquals } from "@std/assert";
import { switches } from "../adapters/codex/switches.ts";
import { readSettings } from "../guards/analysis/settings/read.ts";

const read = async (text) =>
  (await readSettings(text, "toml"))?.map(({ key, value, line }) => `${line} ${key}=${value}`);

Deno.test("a TOML value has the same key under a header, a dotted key or an inline table", async () => {
  for (
    const text of ["[a.b]\nc = 80", "\n'a'.b . c = 80", "[a]\nb = { c = 80 }", "\na = { b = { c = [80] } }"]
  ) {
    assertEquals(await read(text), ["2 a.b.c=80"], text);
  }
});

Deno.test("each line of a long TOML string is a setting on its own line", async () => {
  assertEquals(await read('run = """\n  lint # first\n# off\n  pytest\n"""'), ["2 run=lint", "4 run=pytest"]);
});

Deno.test("text that is not TOML has no settings", async () => {
  assertEquals(await read("a = [1"), undefined);
});

Deno.test("a Codex override is found beside one that is not TOML", () => {
  const args = ["-c", "model=some-model", "-c", "features.hooks=false"];
  assertEquals(switches.atLaunch({ args }, {}), "with an override that turns features.hooks off");
});

Deno.test("text inside a TOML string is no key", async () => {
  assertEquals(await read(`note = '''\n[features]\nhooks = false'''`), [
    "2 note=[features]",
    "3 note=hooks = false",
  ]);
});
