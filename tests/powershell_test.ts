import { assertEquals } from "@std/assert";
import { scratchTest } from "./support/run.ts";
import { analyse, effectsTest, FILE_EFFECTS, PROJECT } from "./support/shell.ts";

const POWERSHELL = { dialect: "powershell" };

effectsTest("PowerShell's file effects", FILE_EFFECTS, [
  ["Remove-Item -Rec -Fo .\\src, a.txt -EA SilentlyContinue", "remove -r src", "remove -r a.txt"],
  ["cd src; del *.py; ri lib -Recurse:$false; rm x -WhatIf", "remove src/app.py", "remove src/lib"],
  ['rd "$env:USERPROFILE\\x" -r; rm $HOME\\y; rm env:NAME', "remove -r ~/x", "remove ~/y"],
  ['rm -r "$env:NOTHING\\out"', "remove -r ¿$env:NOTHING/out or /out"],
  ["Get-ChildItem src -Recurse -Filter *.py | Remove-Item", "remove src/app.py", "remove src/lib/util.py"],
  [
    "gci src\\lib | ri",
    "remove src/lib/notes.md emptying src/lib",
    "remove src/lib/util.py emptying src/lib",
  ],
  ["gci -r src | ? { $_.Name -like 'n*' } | % { rm $_.FullName }", "remove src/lib/notes.md"],
  ["ls src\\lib | where Extension -eq .py | rm", "remove src/lib/util.py"],
  ["Remove-Item src -Recurse -Include *.md", "remove -r src/lib/notes.md"],
  [
    "foreach ($f in 'a.txt', 'b.txt') { if (Test-Path $f) { mv $f src } }",
    "move a.txt src/a.txt",
    "move b.txt src/b.txt",
  ],
  [
    "Rename-Item src/app.py -NewName main.py; copy b.txt n",
    "move src/app.py src/main.py",
    "overwrite n = b\n",
  ],
  [
    "$p = Join-Path src n; 'a' > $p; Add-Content $p \"b`t$(1)\"",
    "overwrite src/n = a\n",
    "append src/n = a\nb\t1\n",
  ],
  ["@'\nit's $x\n'@ | Out-File n -Encoding utf8", "overwrite n = it's $x\n"],
  ["(Get-Content a.txt) -replace '^T', '_' | Set-Content a.txt", "overwrite a.txt = one\n_wo\n_hree\n"],
  ["(gc a.txt) | ? { $_ -notmatch 'two' } | sc a.txt", "overwrite a.txt = one\nthree\n"],
  ["(gc a.txt) | ? { $_.Length -gt 3 } | sc a.txt", "overwrite a.txt = ?"],
  ["Clear-Content a.txt; New-Item b.txt; ni n -Value x", "overwrite a.txt = ", "overwrite n = x"],
  [
    "[System.IO.File]::WriteAllText('n', 'x'); [IO.Directory]::Delete('src', $true)",
    "overwrite n = x",
    "remove -r src",
  ],
  ["iex 'rm a.txt'; & { rm b.txt }; git rm src/app.py", "remove a.txt", "remove b.txt", "remove src/app.py"],
  ["Write-Host 'rm a.txt' 2>&1 > $null # rm b.txt"],
], POWERSHELL);

effectsTest("native programs are ordinary commands", ["command"], [
  ["$b = 'main'; & git.exe push --force origin $b `\n -q", "git|push|--force|origin|main|-q"],
  ['git commit -m "say ""rm"" it" && npm test', 'git|commit|-m|say "rm" it', "npm|test"],
], POWERSHELL);

const encoded = btoa([..."rm a.txt"].join("\0") + "\0");

effectsTest("PowerShell and cmd.exe inside Bash", FILE_EFFECTS, [
  ["pwsh -NoProfile -ExecutionPolicy Bypass -c 'Remove-Item src -Recurse'", "remove -r src"],
  [`powershell.exe -enc ${encoded}`, "remove a.txt"],
  ["cmd //c rd /s /q src", "remove -r src"],
  [
    "cmd.exe /c 'cd src && del /s *.py & if exist lib rmdir /s/q lib 2>nul'",
    "remove src/app.py",
    "remove src/lib/util.py",
    "remove -r src/lib",
  ],
  ["cmd /c 'echo x>> b.txt & ren a.txt c.txt'", "append b.txt = b\nx\n", "move a.txt c.txt"],
]);

scratchTest("PowerShell's comments are told from its strings", PROJECT, async (scratch) => {
  const [{ comments }] = await analyse("<# one #> x '# no' a#b # two", scratch, POWERSHELL);
  assertEquals(comments, [" one ", " two"]);
});
