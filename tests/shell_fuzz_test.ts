import { assert, assertEquals } from "@std/assert";
import { LimitError } from "../guards/shared/limits.ts";
import { parseFull } from "../guards/analysis/shell/syntax/full.ts";
import { parsePlain } from "../guards/analysis/shell/syntax/plain.ts";
import { seeded } from "./support/random.ts";
import { scratchTest } from "./support/run.ts";
import { analyse, PROJECT } from "./support/shell.ts";

const words = (text) => text.split(" ").map((word) => `${word} `);

Deno.test("a plain line is read exactly as the parser reads it", () => {
  const { soup } = seeded(7);
  const pieces = [
    ..."          ",
    ...words("git rm -rf a.txt src/*.py ~/x --k=v A=1 2>&1 >/dev/null && || | ; if time export do in é"),
    ..."ab12=~*?\\'\"<>&|;\n\t-+:@#$!{[(",
    ...["'a b'", '"c\\"d\\|"', '""', "''", "\\;", ">>", "2>", "A+=", '"\n"', "\\\n", "\r", "\u00a0"],
  ];
  let accepted = 0;
  for (let round = 0; round < 40_000; round++) {
    const message = `x "$(cat <<'E'\n${soup([...pieces, "\nE", ")", "`"], 6)}\nE\n)"`;
    const line = (round % 10 === 0 ? message : "") + soup(pieces, 9);
    const plain = parsePlain(line);
    if (!plain) continue;
    accepted++;
    assertEquals(plain, parseFull(line), JSON.stringify(line));
  }
  assert(accepted > 4000, `only ${accepted} lines were plain`);
});

/** Analyses many scripts, reading every lazy field. Only a limit may be thrown. */
function fuzzTest(name, dialect, pieces, frame = (text) => text) {
  scratchTest(`${name} never crashes`, PROJECT, async (scratch) => {
    const { soup } = seeded(11);
    let found = 0;
    for (let round = 0; round < 1500; round++) {
      const script = frame(soup(pieces, 14));
      try {
        const effects = await analyse(script, scratch, { dialect });
        found += JSON.stringify(effects).split('"kind":"command"').length - 1;
      } catch (error) {
        assert(error instanceof LimitError, `${JSON.stringify(script)}: ${error.stack}`);
      }
    }
    assert(found > 500);
  });
}

fuzzTest("following Bash", "bash", [
  ...words(
    "rm mv cp ln cd sed -i find -exec -name {} xargs -I git tee eval sh -c sudo env for in do done if then fi",
  ),
  ...words(
    "read while printf echo patch rsync --delete tr head grep -l perl -pe dd of=n mktemp set shift a.txt src * -r",
  ),
  ...[
    "$(",
    "${v",
    ":-",
    "<(",
    "<<E\n",
    "\nE\n",
    "v=",
    "$v",
    "; ",
    " | ",
    " > ",
    "f() ",
    "$((",
    "[[ ",
    ..."(){},'\"`\\#~/\n\ud800",
  ],
]);

fuzzTest("following PowerShell", "powershell", [
  ...words(
    "rm gci Set-Content Move-Item ren ni gc cd iex foreach in % ? if -Recurse -Path -Filter -replace + cmd /c",
  ),
  ...words("a.txt src\\* $v $_ $env:X | ; > = & -Force: pwsh -c"),
  ...[
    "@'\n",
    "\n'@",
    '@"\n',
    '\n"@',
    "$(",
    "@{",
    "<#",
    "#>",
    ".Name",
    "[IO.File]::Delete(",
    ..."(){},'\"`#$\n<",
  ],
]);

fuzzTest("following cmd.exe", "bash", [
  ...words("rd del move copy ren cd echo type if exist /s a.txt src * %X%"),
  ...'&|>()^"',
], (line) => `cmd /c '${line}'`);

for (const start of ["python3", "node", "ruby", "perl", "php"]) {
  fuzzTest(`following a script for ${start}`, "bash", [
    ...[
      "os.remove(",
      "open(",
      "Path(",
      "system(",
      ".glob(",
      ".each",
      "def f(",
      "f(",
      "'w'",
      "'a.txt'",
      'f"{x}"',
      ".joinpath(",
      "require(",
    ],
    ...words("x = for in unlink rename"),
    ..."()[]{},.+/%:'\"`\\#\n",
  ], (script) => `${start} <<'END'\n${script}\nEND`);
}
