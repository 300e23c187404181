/** Programs that write a file named in their arguments. */
import { readArguments } from "../../../shared/getopt.ts";
import { baseName, joinPath } from "../../../shared/paths.ts";
import { openFile, writeFile } from "../files.ts";
import { pathOf, type Program, type ProgramRun } from "../state.ts";
import { computed, knownText, settle, SILENT, type Stream, UNKNOWN_STREAM } from "../streams.ts";

const CURL_VALUED =
  "o H d X u A e F T w m x b c K D output output-dir header data data-raw data-binary json request " +
  "user user-agent form write-out max-time connect-timeout retry proxy cookie url";

export const programs: Record<string, Program> = {
  tee,
  sponge: tee,
  ed: editor,
  ex: editor,
  vi: editor,
  vim: editor,
  nvim: editor,

  truncate(run) {
    const { operands, value } = readArguments(run.args, { valued: "s r size reference" });
    for (const word of operands) {
      if (/^0+[A-Za-z]*$/.test(value("s", "size") ?? "")) writeFile(run, word, "overwrite", SILENT);
      else writeFile(run, word, "edit", UNKNOWN_STREAM);
    }
  },

  async dd(run) {
    const operand = (name: string) =>
      run.args.findLast((arg) => arg.startsWith(`${name}=`))?.slice(name.length + 1);
    const input = await settle(openFile(run, operand("if") ?? "-"));
    const partial = ["count", "skip", "seek", "conv", "oflag"].some(operand);
    const output = partial ? { ...UNKNOWN_STREAM, supplied: input.supplied } : input;
    const target = operand("of");
    if (target === undefined) return output;
    writeFile(run, target, "overwrite", output);
  },

  curl(run) {
    const { operands, has, value, values } = readArguments(run.args, { valued: CURL_VALUED });
    const names = [...values("o", "output"), ...has("O", "remote-name") ? operands.map(remoteName) : []];
    const folder = value("output-dir");
    return download(run, names.map((name) => folder === undefined ? name : joinPath(folder, name)));
  },

  wget(run) {
    const { operands, has, value } = readArguments(run.args, {
      valued: "O P o a U T t i e output-document directory-prefix header user-agent timeout tries post-data",
    });
    const named = value("O", "output-document");
    if (named !== undefined || has("spider")) return download(run, named === undefined ? [] : [named]);
    // Without -O or -N, wget never overwrites: it picks another name.
    const names = operands.map((url) =>
      joinPath(value("P", "directory-prefix") ?? ".", remoteName(url) || "index.html")
    );
    return download(
      run,
      names.filter((name) => has("N", "timestamping") || !run.analysis.disk.kind(pathOf(run, name))),
    );
  },

  yq(run) {
    const { operands, has } = readArguments(run.args);
    const files = operands.slice(/^e(?:val)?$/.test(operands[0] ?? "") ? 2 : 1);
    return editAll(run, has("i", "inplace", "in-place") ? files : []);
  },

  sd(run) {
    const { operands, has } = readArguments(run.args, { valued: "f n flags max-replacements" });
    return has("p", "preview") || operands.length < 3 ? UNKNOWN_STREAM : editAll(run, operands.slice(2));
  },

  /** It replaces a key that is there only when its input says yes. */
  "ssh-keygen"(run) {
    const { has, value } = readArguments(run.args, { valued: "f t b a C N m" });
    const isAnswered = run.stdin !== UNKNOWN_STREAM || /\byes\b/.test(run.command.script.text);
    const key = isAnswered && !has("y", "l", "p", "e", "i", "R", "F", "s", "Y") ? value("f") : undefined;
    if (key !== undefined) writeFile(run, key, "overwrite", UNKNOWN_STREAM);
    return UNKNOWN_STREAM;
  },

  dos2unix(run) {
    for (const word of readArguments(run.args).operands) {
      const text = openFile(run, word);
      writeFile(run, word, "edit", computed(() => knownText(text)));
    }
  },
};

async function tee(run: ProgramRun): Promise<Stream> {
  const { operands, has } = readArguments(run.args);
  const input = await settle(run.stdin);
  for (const word of operands) writeFile(run, word, has("a", "append") ? "append" : "overwrite", input);
  return input;
}

/** An editor that takes its commands from its arguments or its input. It changes nothing unless told to write. */
function editor(run: ProgramRun): Stream {
  const { operands, values } = readArguments(run.args, { valued: "c p u S cmd" });
  const commands = [
    ...values("c", "cmd"),
    ...operands.filter((word) => word.startsWith("+")),
    run.stdin.read(),
  ];
  const writes = /(?:^|[|+:])[ %,$\d]{0,20}(?:w|wq|wqa|write|x|xit|update)!?(?:\s|$)/m.test(
    commands.join("\n"),
  );
  const scripted = /^e[dx]$/.test(run.command.program) && knownText(run.stdin) === undefined;
  return editAll(run, writes || scripted ? operands.filter((word) => !word.startsWith("+")) : []);
}

function editAll(run: ProgramRun, words: string[]): Stream {
  const supplied = [...run.args.filter((arg) => !words.includes(arg)), run.stdin.supplied].join("\n");
  for (const word of words) writeFile(run, word, "edit", { ...UNKNOWN_STREAM, supplied });
  return UNKNOWN_STREAM;
}

function download(run: ProgramRun, names: string[]): Stream {
  for (const name of names) if (name !== "-") writeFile(run, name, "overwrite", UNKNOWN_STREAM);
  return UNKNOWN_STREAM;
}

function remoteName(url: string): string {
  return baseName(url.split(/[?#]/)[0]);
}
