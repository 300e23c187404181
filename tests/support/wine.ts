/**
 * Preloaded under wine, which has no git, no shell, no compiled binary and no symbolic links. Every test runs.
 * One that fails after looking for such a thing, and not finding it, gets an ignored step "needs <thing>".
 */
import { basename } from "@std/path";
import { attempt } from "../../guards/shared/values.ts";

const { Command, symlinkSync, test } = Deno;
const UNOBTAINABLE = /^(?:git|sh|bash|interlock)(?:\.exe)?$/;

/** What the running test looked for in vain. The tests of one file run one at a time. */
let missing;

function start(program, method, options) {
  try {
    return new Command(program, options)[method]();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound) || !UNOBTAINABLE.test(basename(program))) throw error;
    if (program === "git" && setsStage(options.args)) return markRepository(options.cwd);
    missing ??= basename(program);
    throw error;
  }
}

/** The three commands with which dispatch/examples/scratch-project.ts makes a repository. */
function setsStage(args) {
  return / (?:init --quiet --template=|add --all --force|commit .*--message Start)$/.test(args.join(" "));
}

/** Most tests never ask git anything, and only need their project to look like a repository from the disk. */
function markRepository(folder) {
  Deno.mkdirSync(`${folder}/.git/logs`, { recursive: true });
  Deno.writeTextFileSync(`${folder}/.git/HEAD`, "ref: refs/heads/main\n");
  return { output: () => Promise.resolve({ code: 0, stdout: new Uint8Array(), stderr: new Uint8Array() }) };
}

Deno.Command = function (program, options) {
  const methods = ["spawn", "output", "outputSync"];
  return Object.fromEntries(methods.map((method) => [method, () => start(`${program}`, method, options)]));
};

// Wine reports success, and makes nothing.
Deno.symlinkSync = (target, path, options) => {
  symlinkSync(target, path, options);
  if (!attempt(() => Deno.lstatSync(path))) missing ??= "symlinks";
};

Deno.test = (first, ...rest) => {
  const definition = typeof first === "string" ? { name: first, ...rest.at(-2), fn: rest.at(-1) } : first;
  test({
    ...definition,
    async fn(context) {
      missing = undefined;
      try {
        await definition.fn(context);
      } catch (error) {
        if (missing === undefined) throw error;
        await context.step({ name: `needs ${missing}`, ignore: true, fn() {} });
      }
    },
  });
};
