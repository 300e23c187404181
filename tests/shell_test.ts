import { assert, assertEquals, assertRejects } from "@std/assert";
import { LimitError } from "../guards/shared/limits.ts";
import { scratchTest } from "./support/run.ts";
import { analyse, effectsTest, FILE_EFFECTS, PROJECT } from "./support/shell.ts";

effectsTest("words expand as the shell expands them", ["command"], [
  [`x 'a b' "c\\"d" e\\ f $'g\\th' ""`, 'x|a b|c"d|e f|g\th|'],
  ["x {a,b}{1..2} {c} {08..10} p{q,r{s,t}}", "x|a1|a2|b1|b2|{c}|08|09|10|pq|prs|prt"],
  [
    "x *.txt '*.txt' no*.c src/*/ src/**/*.py [!a].txt",
    "x|a.txt|b.txt|*.txt|no*.c|src/lib/|src/app.py|src/lib/util.py|b.txt",
  ],
  ["x !(a.txt|src)", "x|b.txt"],
  ['x ~ ~/a "~" $HOME $PWD $TMPDIR', "x|~|~/a|~|~|.|/scratch"],
  ['v="a b"; x $v "$v" "${v}c" $nothing', "x|a|b|a b|a bc|¿$nothing"],
  [
    "v=dir/a.test.ts; x ${v##*/} ${v%%.*} ${v/test/spec} ${v:4:1} ${u:-d} ${v:+set}",
    "x|a.test.ts|dir/a|dir/a.spec.ts|a|d|set",
  ],
  ['l=(a "b c"); l+=(d); x "${l[@]}" ${l[2]}', "x|a|b c|d|d"],
  ["x $TOKEN", "x|¿$TOKEN"],
  ['x $(pwd) `echo a b` "$(who am i)"', "pwd", "echo|a|b", "who|am|i", "x|.|a|b|¿$(who am i)"],
  ["x \"$(cat <<'E'\nit's $v\nE\n)\"", "cat", "x|it's $v"],
  ["cd src; x $(git rev-parse --show-toplevel)", "cd|src", "git|rev-parse|--show-toplevel", "x|."],
  ["x $(( $(a) + 1 )) <(b)", "a", "b", "x|¿$(( $(a) + 1 ))|/dev/fd/63"],
]);

effectsTest("commands are found wherever they stand", ["command"], [
  ["if a; then b; elif c; then d; else e; fi", "a", "b", "c", "d", "e"],
  ["case $(a) in x) b;; *) c;; esac; until d; do e; done", "a", "b", "c", "d", "e"],
  ["f() { x $1; f again; }; f one; unused() { y; }", "x|one"],
  ["sudo -u me env -i A=1 timeout -s 9 5 nice -n 1 /usr/bin/x y", "sudo:|env:|timeout:|nice:|x|y"],
  ["command -v rm", "command|-v|rm"],
  ["uv run --with a x -q", "uv|run|--with|a|x|-q", "uv:|x|-q"],
  ["npx -y x@2 y; pnpm install", "npx|-y|x@2|y", "npx:|x|y", "pnpm|install"],
  ["flock /l -c 'a; b'; watch -n 1 c d", "flock:|a", "flock:|b", "watch:|c|d"],
  [`bash -euo pipefail -c 'eval "sh -c \\"x $1\\""' _ y`, "bash:|eval:|sh:|x|y"],
  ["echo x | sh; bash <<< y; sh -s z <<'E'\nw $1\nE", "echo|x", "sh:|x", "bash:|y", "sh:|w|z"],
  ["echo x > s.sh; bash s.sh; bash other.sh", "echo|x", "bash:|x", "bash|other.sh"],
  ["trap 'x' EXIT", "trap:|x"],
  [
    "echo a b | xargs -n1 x; echo 'c d' | xargs -I% y %.z",
    "echo|a|b",
    "xargs:|x|a",
    "xargs:|x|b",
    "echo|c d",
    "xargs:|y|c d.z",
  ],
  ["x 'rm a' <<E # rm b\nrm c\nE", "x|rm a"],
  ["a ); b", "a", "b"],
  ["x 'open\ny", "x|open\ny", "y"],
]);

effectsTest("configured wrappers are seen through", ["command"], [
  [
    "mine -q x; vault run --env a -- y; vault list",
    "mine|-q|x",
    "mine:|x",
    "vault|run|--env|a|--|y",
    "vault:|y",
    "vault|list",
  ],
], { wrappers: ["mine", "vault run"] });

effectsTest("removals and moves", FILE_EFFECTS, [
  ["cd src && rm -fr lib; (cd /); rm -- -x", "remove -r src/lib", "remove src/-x"],
  ["cd missing; rm a.txt", "remove a.txt"],
  ["cd missing && rm a.txt", "remove missing/a.txt"],
  ["cd $(where) && rm a.txt", "remove ¿$(where)/a.txt"],
  ["pushd src; popd; rm a.txt", "remove a.txt"],
  ["rm -r src/*", "remove -r src/app.py emptying src", "remove -r src/lib emptying src"],
  ['d=$OUT/in; rm -r "$d" "${OUT:?}/y"', "remove -r ¿$OUT/in or /in", "remove -r ¿${OUT:?}/y"],
  ['set -u; rm -r "$OUT/x"', "remove -r ¿$OUT/x"],
  ['t=$(mktemp -d); rm -r "$t"', "remove -r /scratch/tmp.XXXXXX0"],
  ["if a; then d=x; else d=y; fi; rm $d", "remove ¿$d"],
  ["[ -f a.txt ] || rm b.txt; [[ ! -d src ]] && rm b.txt; [ -d absent ] && rm a.txt", "remove a.txt"],
  [
    "mv a.txt b.txt src; rm src/*.txt",
    "move a.txt src/a.txt",
    "move b.txt src/b.txt",
    "remove src/a.txt",
    "remove src/b.txt",
  ],
  ["mv src old; rm old/lib/*.py", "move src old", "remove old/lib/util.py"],
  [
    "git -C src rm -r lib; git rm --cached a.txt; git mv b.txt c.txt",
    "remove -r src/lib",
    "move b.txt c.txt",
  ],
  ["find . -name lib -prune -o -name '*.py' -exec rm {} +", "remove src/app.py"],
  ["find src -type f ! \\( -name 'a*' -o -path '*.md' \\) -delete", "remove src/lib/util.py"],
  ["find src -mindepth 1 -delete", "remove -r src emptying src"],
  ["find ~ -name '*.jpg' -delete", "remove ~/¿*.jpg"],
  ["find src -name '*.md' -execdir sh -c 'rm \"$1\"' _ {} \\;", "remove src/lib/notes.md"],
  ["grep -rl util src | xargs rm", "remove src/lib/util.py"],
  ['while IFS= read -r f; do rm "$f"; done < <(ls *.txt)', "remove a.txt", "remove b.txt"],
  ["fd -e md . src -x rm; fd '^app' | xargs rm", "remove src/lib/notes.md", "remove src/app.py"],
  ["git grep -l util | xargs $(which rm)", "remove src/lib/util.py"],
  ["rename 's/txt$/bak/' a.txt; gzip b.txt", "move a.txt a.bak", "move b.txt b.txt.gz"],
  ['make && rm -r "$(ls -d out-*)/tmp"', "remove -r ¿$(ls -d out-*)/tmp"],
  ["tar czf t.tgz src --remove-files; zip -m z a.txt; tar -xmf t.tgz b.txt", "remove -r src", "remove a.txt"],
  ["mkdir empty; rsync -a --delete empty/ src/", "remove -r src/app.py", "remove -r src/lib"],
  ["ssh host rm a.txt; docker exec c rm a.txt; interlock explain 'rm a.txt'"],
]);

effectsTest("writes, and the text they leave", FILE_EFFECTS, [
  ["echo a > n; printf '%s-%d\\n' b 1 c 2 >> n", "overwrite n = a\n", "append n = a\nb-1\nc-2\n"],
  ["v=1; cat <<E > n\n$v \\$v\nE", "overwrite n = 1 $v\n"],
  ["cat > n <<-'E'\n\t$v\n\tE", "overwrite n = $v\n"],
  ["{ echo a; cat b.txt; } > n 2>/dev/null", "overwrite n = a\nb\n"],
  ["> a.txt; x 2> err >&2", "overwrite a.txt = ", "overwrite err = ?"],
  ["yq .a c.yaml > n; yq -i '.a = 1' c.yaml", "overwrite n = ?", "edit c.yaml = ?"],
  ["perl -pi -e 's{b}{/}' b.txt; sort -o n a.txt", "edit b.txt = /\n", "overwrite n = ?"],
  ["sort a.txt > a.txt", "overwrite a.txt = "],
  ["grep -v two a.txt | tail -n 1 | tee -a b.txt", "append b.txt = b\nthree\n"],
  ["head -1 a.txt > t && mv t b.txt", "overwrite t = one\n", "move t b.txt", "overwrite b.txt = one\n"],
  [
    "cp -n a.txt b.txt; cp -r src/lib new",
    "overwrite new/notes.md = notes\n",
    "overwrite new/util.py = def util(): ...\n",
  ],
  ["ln -s b.txt l; echo c >> l", "overwrite l = b\n", "append b.txt = b\nc\n"],
  ["rm b.txt; echo c >> b.txt", "remove b.txt", "append b.txt = c\n"],
  ["sed -i.bak 2d a.txt; cp a.txt.bak n", "edit a.txt = one\nthree\n", "overwrite n = one\ntwo\nthree\n"],
  ["perl -0pi -e 's/(\\w+)\\n(\\w+)/$2 $1/' a.txt", "edit a.txt = two one\nthree\n"],
  ["perl -ni -e 'print unless /^t/' a.txt", "edit a.txt = one\n"],
  [
    "truncate -s0 a.txt; dd if=b.txt of=n; curl -sO https://example.com/f.zip?v=1",
    "overwrite a.txt = ",
    "overwrite n = b\n",
    "overwrite f.zip = ?",
  ],
  [
    "patch -p1 <<'E'\n--- a/a.txt\n+++ b/a.txt\n@@ -1,2 +1,2 @@\n two\n-three\n+3\nE",
    "edit a.txt = one\ntwo\n3\n",
  ],
  ["git apply --check <<'E'\n--- a/b.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-b\nE"],
]);

effectsTest("inline scripts", FILE_EFFECTS, [
  [
    `python -c "from shutil import rmtree as r; import subprocess as s; r('src'); s.call('rm b.txt')"`,
    "remove -r src",
    "remove b.txt",
  ],
  ["ruby -e 'FileUtils.rm_f(%w[a.txt b.txt])'", "remove a.txt", "remove b.txt"],
  [
    `python -c "pick().write_text('a.txt'); subprocess.run('rm app.py'.split(), cwd='src')"`,
    "remove src/app.py",
  ],
  [
    `python3 -c "import shutil, os; shutil.rmtree(os.path.expanduser('~/x'), ignore_errors=True)"`,
    "remove -r ~/x",
  ],
  [
    "python - <<'E'\nd = 'src'\nwith open(f'{d}/n', mode='a') as f:\n    f.write('x')\nopen('a.txt').read()\nE",
    "append src/n = ?",
  ],
  [
    `python -c "[p.unlink() for p in Path('src').rglob('*.py')]"`,
    "remove src/app.py",
    "remove src/lib/util.py",
  ],
  [
    "python <<'E'\ndef put(path, text):\n    Path(path).write_text(text)\nput('n', 'x')\nE",
    "overwrite n = ?",
  ],
  [
    `python -c "subprocess.run(['rm', '-r', sys.argv[1]], check=True); os.system('rm b.txt')" src`,
    "remove -r src",
    "remove b.txt",
  ],
  [`python -c "print('shutil.rmtree(\\"/\\")'); items.remove('a.txt'); s.replace('a', 'b') # os.remove('x')"`],
  [
    `node -e 'const { rmSync } = require("node:fs"); rmSync(path.join(os.homedir(), "x"), { recursive: true })'`,
    "remove -r ~/x",
  ],
  [
    `node -e '["a.txt", "b.txt"].forEach((f) => fs.unlinkSync(f)); /"/.exec("rm c")'`,
    "remove a.txt",
    "remove b.txt",
  ],
  [`bun -e 'require("child_process").execSync(\`rm \${process.env.HOME}/x\`)'`, "remove ~/x"],
  [`deno eval 'await Deno.remove("src", { recursive: true })'`, "remove -r src"],
  [
    `ruby -e 'FileUtils.rm_rf "#{Dir.home}/x"; File.write("n", "x"); \`rm b.txt\`'`,
    "remove -r ~/x",
    "overwrite n = ?",
    "remove b.txt",
  ],
  [
    `perl -MFile::Path -e 'rmtree("$ENV{HOME}/x"); unlink "a.txt"; open(my $f, ">", "n")'`,
    "remove -r ~/x",
    "remove a.txt",
    "overwrite n = ?",
  ],
  [
    `php -r '$p = "src" . "/app.py"; unlink($p); shell_exec("rm b.txt");'`,
    "remove src/app.py",
    "remove b.txt",
  ],
  [`awk 'BEGIN { system("rm b.txt") } $1 > "x" { print > "n" }'`, "remove b.txt", "overwrite n = ?"],
]);

scratchTest("a command knows its surroundings", PROJECT, async (scratch) => {
  const script = "export A=1; C=3; cd src && B=2 x < ../b.txt | y || z & # note\nw '# no'";
  const [{ comments }, ...commands] = await analyse(script, scratch);
  assertEquals(comments, [" note"]);
  assertEquals(commands.map(({ followedBy }) => followedBy), [";", "&&", "|", "||", "&", ""]);
  const { env, cwd, stdin, inputs, text } = commands[2];
  assertEquals({ env, cwd, stdin, inputs, text }, {
    env: { A: "1", B: "2" },
    cwd: `${scratch.root}/src`,
    stdin: "b\n",
    inputs: [`${scratch.root}/b.txt`],
    text: "B=2 x < ../b.txt",
  });
});

scratchTest("what a write supplies is known even when its result is not", PROJECT, async (scratch) => {
  const change = (await analyse('echo "key $(date)" | sed s/a/b/ > n', scratch)).at(-1);
  assertEquals(change.after, undefined);
  assert(change.written.startsWith("key "));
});

scratchTest("input past a limit is refused", PROJECT, async (scratch) => {
  const scripts = [
    "x".repeat(17 * 2 ** 20),
    "$(".repeat(5000),
    "( ".repeat(100) + "x" + " )".repeat(100),
    "x='eval $x'; eval $x",
    "echo " + "{a,b}".repeat(30),
    "v=0123456789" + "; v=$v$v".repeat(40),
  ];
  for (const script of scripts) await assertRejects(() => analyse(script, scratch), LimitError);
});

scratchTest("a long idle loop is cut short, and a big heredoc is read whole", PROJECT, async (scratch) => {
  assert((await analyse("for i in {1..900}; do echo $i >> log; done", scratch)).length < 300);
  const text = "if (x) { rm -rf / } # $(\n)".repeat(40_000) + "\n";
  assertEquals((await analyse(`cat > n <<'E'\n${text}E`, scratch)).at(-1).after, text);
});
