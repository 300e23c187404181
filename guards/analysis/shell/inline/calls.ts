/** The library calls of Python, JavaScript, Ruby, Perl and PHP that touch files, run commands or build paths. */
import { joinPath } from "../../../shared/paths.ts";
import { isKnown, UNKNOWN } from "../../../shared/text.ts";
import { type Frame, pathOf } from "../state.ts";
import { globWord } from "../words/glob.ts";
import { tempFolder, valuesOfVariable } from "../words/parameters.ts";
import { type CallSite, combine, joinSegments, NOT_KNOWN, type Value } from "./reader.ts";

/** A file operation or a command in a script. `paths` lists every value that the path argument may have. */
export type ScriptOperation =
  | { kind: "remove"; paths: string[]; recursive: boolean }
  | { kind: "write"; paths: string[]; append: boolean }
  | { kind: "move" | "copy"; paths: string[]; to: string }
  | { kind: "chdir"; folder: string }
  | { kind: "shell"; scripts: string[]; cwd: string }
  | { kind: "run"; words: string[]; cwd: string };

type Table<Result> = [name: RegExp, meaning: (call: CallSite, frame: Frame) => Result | undefined][];

const texts = (value: Value | undefined) => value?.texts ?? [];

const isMethodOfPath = ({ name, receiver }: CallSite) =>
  /\.write_(?:text|bytes)$/.test(name) || texts(receiver).some((text) => !text.startsWith(UNKNOWN));

/** A method of a path object acts on that object; a function acts on its first argument. */
const subject = (call: CallSite) => texts(isMethodOfPath(call) ? call.receiver : call.args[0]);

const OPERATIONS: Table<ScriptOperation> = [
  [
    /(?:^|\.)(?:rmtree|remove_tree|rm_rf?|remove_(?:dir|entry(?:_secure)?)|rimraf(?:Sync|\.sync)?|emptyDir(?:Sync)?)$|^fs(?:e|-extra)?\.remove(?:Sync)?$/,
    (call) => ({ kind: "remove", paths: subject(call), recursive: true }),
  ],
  [
    /(?:^|\.)(?:unlink|rm|rmdir|rm_f)(?:Sync)?$|^(?:os\.|Deno\.|FileUtils\.)?remove(?:Sync)?$|^File\.delete$/,
    (call) => ({
      kind: "remove",
      paths: subject(call),
      recursive: call.args[1]?.items?.some(({ name }) => name === "recursive") ?? false,
    }),
  ],
  [
    /(?:^|\.)(?:write_(?:text|bytes)|(?:write|append|output)(?:Text)?File(?:Sync)?|createWriteStream|truncateSync)$|^(?:File|IO|Bun)\.(?:bin)?write$|^(?:os|fs|File)\.truncate$|^file_put_contents$/,
    (call) => ({ kind: "write", paths: subject(call), append: call.name.includes("append") }),
  ],
  [/(?:^|\.)(?:f?open|openSync)$|^File\.new$/, opened],
  [/^fileinput\.(?:input|FileInput)$/, ({ args, keywords }) => {
    return keywords.has("inplace")
      ? { kind: "write", paths: texts(args[0] ?? keywords.get("files")), append: false }
      : undefined;
  }],
  [
    /(?:^|\.)rename(?:Sync)?$|^(?:os\.replace|shutil\.move|FileUtils\.(?:mv|move))$/,
    (call) => transfer("move", call),
  ],
  [
    /^shutil\.copy(?:2|file)?$|(?:^|\.)(?:copyFile(?:Sync)?|cpSync)$|^(?:FileUtils\.cp|copy)$/,
    (call) => transfer("copy", call),
  ],
  [/(?:^|\.)chdir$/, ({ args }) => ({ kind: "chdir", folder: texts(args[0])[0] ?? "." })],
  [
    /^(?:os\.|Kernel\.|IO\.)?(?:system|popen)$|^(?:subprocess|sp)\.\w+$|^(?:check_(?:call|output)|Popen|run|shell_exec|passthru|(?:child_process\.|cp\.|Bun\.)?(?:exec|spawn))$|(?:^|\.)(?:exec|spawn|execFile)Sync$|^(?:Deno\.Command|child_process\.execFile)$/,
    launched,
  ],
];

const VALUES: Table<Value> = [
  [
    /^(?:require|import|__import__)$/,
    ({ args }) => ({ ...NOT_KNOWN, name: texts(args[0])[0]?.replace(/^node:|\/promises$/g, "") }),
  ],
  [
    /(?:^|\.)(?:Path|PurePath|Pathname(?:\.new)?)$|^(?:(?:os\.)?path|File)\.(?:join|resolve)$|^(?:join|resolve)$/,
    ({ args }) => {
      return args.length === 0 ? { texts: ["."] } : { texts: combine(args, joinSegments).texts };
    },
  ],
  [/\.joinpath$/, ({ receiver, args }) => combine([receiver!, ...args], joinSegments)],
  [/(?:^|\.)(?:expanduser|expand_path|expandvars)$/, (call, { analysis: { world } }) => ({
    texts: subject(call).map((text) => text.replace(/^(?:~|\$HOME)(?=\/|$)/, () => world.home)),
  })],
  [
    /(?:^|\.)(?:str|sorted|list|split|abspath|realpath|resolve|absolute)$/,
    (call) => ({ texts: subject(call) }),
  ],
  [/\.parent\?$|(?:^|\.)dirname$/, (call) => ({ texts: subject(call).map((text) => `${text}/..`) })],
  [/(?:^|\.)(?:Path\.home|homedir|Dir\.home\??)$/, (_, { analysis }) => ({ texts: [analysis.world.home] })],
  [/(?:^|\.)(?:getcwd|cwd|Dir\.pwd\??)$/, (_, { scope }) => ({ texts: [scope.cwd] })],
  [/(?:^|\.)(?:gettempdir|tmpdir|sys_get_temp_dir)$/, (_, frame) => ({ texts: [tempFolder(frame)] })],
  [
    /(?:^|\.)(?:environ\[\]|environ\.get|getenv|env\[\]|env\.get|ENV\.fetch)$|^\$?ENV\[\]$/,
    ({ args }, frame) => variable(texts(args[0])[0], frame),
  ],
  [
    /^process\.env\.\w+\?$|^\$ENV\{\w+\}\?$/,
    ({ name }, frame) => variable(/(\w+)\}?\?$/.exec(name)![1], frame),
  ],
  [/(?:^|\.)(?:[ir]?glob|globSync|iterdir)$|^Dir\[\]$/, globbed],
  [/(?:^|\.)(?:listdir|readdirSync)$/, ({ args }, frame) => ({
    texts: (args[0]?.texts ?? ["."]).flatMap((folder) =>
      frame.analysis.disk.list(pathOf(frame, folder)).map(({ name }) => name)
    ),
  })],
];

export const operationOf = meaningIn(OPERATIONS);
export const valueOf = meaningIn(VALUES);

/** Makes a lookup of calls in a table. It caches by name, since a script repeats its calls. */
function meaningIn<Result>(table: Table<Result>): (call: CallSite, frame: Frame) => Result | undefined {
  const rows = new Map<string, number>();
  return (call, frame) => {
    if (!rows.has(call.name)) rows.set(call.name, table.findIndex(([name]) => name.test(call.name)));
    return table[rows.get(call.name)!]?.[1](call, frame);
  };
}

/** `open(path, "w")`, `path.open("w")`, and Perl's `open(my $f, ">", path)` or `open(F, ">path")`. */
function opened(call: CallSite): ScriptOperation | undefined {
  const { args, keywords } = call;
  const perl = /^\+?(>>?)\s*([^]*)/.exec(texts(args[1])[0] ?? "");
  if (perl) return { kind: "write", paths: perl[2] ? [perl[2]] : texts(args[2]), append: perl[1] === ">>" };
  const [mode = ""] = texts(keywords.get("mode") ?? args[isMethodOfPath(call) ? 0 : 1]);
  return /^[bt]?(?:[wax]|r[bt]?\+)[bt+]{0,2}$/.test(mode)
    ? { kind: "write", paths: subject(call), append: mode.includes("a") }
    : undefined;
}

function transfer(kind: "move" | "copy", call: CallSite): ScriptOperation | undefined {
  const [to, ...others] = texts(call.args[isMethodOfPath(call) ? 0 : 1]);
  return to === undefined || others.length > 0 ? undefined : { kind, paths: subject(call), to };
}

/** `os.system("rm a")` runs its string in a shell. `subprocess.run(["rm", "a"])` starts the program directly. */
function launched({ name, args: [first, ...rest], keywords }: CallSite): ScriptOperation | undefined {
  if (!first) return undefined;
  const list = rest[0]?.items?.find((item) => item.name === "args") ?? rest[0];
  const loose = name === "system" ? rest.flatMap(texts) : [];
  const more = list?.items && list.texts !== NOT_KNOWN.texts ? list.texts : loose;
  const [cwd = "."] = texts(keywords.get("cwd") ?? rest.at(-1)?.items?.find((item) => item.name === "cwd"));
  if (!first.items && more.length === 0) return { kind: "shell", scripts: first.texts, cwd };
  return { kind: "run", words: [...first.texts, ...more], cwd };
}

function variable(name: string | undefined, frame: Frame): Value | undefined {
  const texts = name === undefined ? undefined : valuesOfVariable(name, frame);
  return texts && { texts };
}

function globbed({ name, args, receiver }: CallSite, frame: Frame): Value {
  const patterns = (args[0]?.texts ?? ["*"]).map((pattern) =>
    name.endsWith("rglob") ? `**/${pattern}` : pattern
  );
  const folders = receiver?.texts.filter(isKnown) ?? [];
  // A path object that is not known must not be taken for the working folder.
  if (folders.length === 0 && receiver && !/^(?:glob|Dir|fs)\./.test(name)) return NOT_KNOWN;
  const words = folders.length > 0
    ? folders.flatMap((folder) => patterns.map((own) => joinPath(folder, own)))
    : patterns;
  return {
    texts: words.flatMap((word) => {
      const searchable = !word.includes("**") || frame.analysis.world.project.locate(pathOf(frame, word));
      return searchable ? globWord(word, frame) : [word];
    }),
  };
}
