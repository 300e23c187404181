import { assert, assertEquals } from "@std/assert";
import { agentCalls } from "../guards/agents/workflow-sizing/calls.ts";
import { blockAt, blocksOf } from "../guards/analysis/source/blocks.ts";
import { scopesAt, scopesOf } from "../guards/analysis/source/scopes.ts";
import { itemsIn } from "../guards/analysis/source/spans.ts";
import { stubsOf } from "../guards/analysis/source/stubs.ts";
import { SYNTAX } from "../guards/analysis/source/lexer/syntax.ts";
import { changedSpan } from "../guards/analysis/source/texts.ts";
import { tokenize } from "../guards/analysis/source/lexer/tokenize.ts";
import { sitesOf } from "../guards/integrity/swallowed-errors/sites.ts";
import { mayConcernErrors } from "../guards/integrity/swallowed-errors/triggers.ts";
import { seeded } from "./support/random.ts";

/** In each sample, every CODE is code, every TEXT is in a string, and every NOTE is in a comment. */
const SAMPLES = {
  python: [
    `x = "TEXT # TEXT" + 'TEXT\\'' + CODE # NOTE "`,
    `"""TEXT\n" TEXT"""; r'TEXT\\' TEXT'; CODE`,
    `f"TEXT {CODE["TEXT"]:#x} {{TEXT}} {CODE!r:'>{CODE}}" + CODE`,
    `broken = "TEXT\nCODE`,
  ],
  javascript: [
    "`TEXT ${CODE(`TEXT ${CODE}`) /* NOTE */} \\${TEXT}`; CODE",
    `x = /TEXT"[/]TEXT/g; CODE / CODE / CODE // NOTE`,
    `if (f(")")) /TEXT'/.test(CODE); f(a) / CODE / 2; i++ / CODE / 2; n! / CODE / 2`,
    `return /* NOTE */ /TEXT'/.test(CODE)`,
    `x = <a b="TEXT" c={CODE}>it's TEXT // TEXT {CODE}<br /><>TEXT</></a>; CODE`,
    `const id = <T,>(CODE: T) => <any>CODE; x = <Icon a={CODE} />; CODE`,
  ],
  go: ["`TEXT\\` + CODE + '\"' + CODE /* NOTE */"],
  rust: [
    `fn f<'a, 'b>(CODE: &'a str) { '"'; '\\''; '\\u{1F600}'; CODE }`,
    `r#"TEXT " TEXT"#; /* NOTE /* NOTE */ NOTE */ CODE; "TEXT\nTEXT"`,
  ],
  java: [`"""\nTEXT " \\""" TEXT""" + CODE + '"' + CODE`],
  kotlin: ['"TEXT ${CODE("TEXT")}" + """TEXT\\"""" + CODE; fun `it\'s TEXT`() = CODE'],
  ruby: [
    `"TEXT #{CODE("TEXT")}" + 'TEXT #{TEXT}' + CODE # NOTE`,
    `%w(TEXT (# TEXT) TEXT); ?#; CODE; $'; CODE; a % CODE; a ? CODE : b`,
    `f(<<~A, <<-'B') + CODE\n  it's TEXT #{CODE}\n  A\n  TEXT #{TEXT}\n  B\nCODE << CODE`,
    `=begin\nNOTE\n=end\nsplit /TEXT'/; a / CODE / 2; @n /CODE\n__END__\nTEXT`,
    `x = /#{CODE}#{CODE}TEXT/; %r{#{CODE}TEXT}; "#{/TEXT"/}"; CODE`,
  ],
  php: [
    `it's TEXT <?php CODE; // NOTE ?> TEXT <?= CODE ?>`,
    `<?php #[CODE] # NOTE\n$a = <<<END\n  it's TEXT\n  END;\n"TEXT {$CODE["TEXT"]}"; CODE`,
  ],
  csharp: [
    `@"TEXT\\"" TEXT\\" + CODE + $"TEXT {CODE:N2} {{TEXT}}" + CODE`,
    `$$"""\n{TEXT} " {{CODE}}\n""" + CODE`,
  ],
  powershell: [
    `<# NOTE\nNOTE #> "TEXT \`" $(CODE "TEXT")" 'TEXT''TEXT\\' CODE a#CODE # NOTE`,
    `@"\nit's " TEXT $(CODE)\n"@; @'\n$(TEXT)\n'@; CODE`,
  ],
};

for (const [language, samples] of Object.entries(SAMPLES)) {
  Deno.test(`${language}: code, strings and comments are told apart`, () => {
    for (const sample of samples) {
      const { code, uncommented } = tokenize(sample, language);
      for (const { 0: word, index } of sample.matchAll(/CODE|TEXT|NOTE/g)) {
        const seen = code[index] !== " " ? "CODE" : uncommented[index] !== " " ? "TEXT" : "NOTE";
        assertEquals(seen, word, `at ${index} of ${sample}`);
      }
    }
  });
}

const NESTED = {
  python:
    "class Cart:\n    @cached\n    def total(self,\n  tax):\n        '''a\nb'''\n        if tax: HERE\n",
  javascript:
    "export class Cart extends mix(A) {\n  async total<T>(tax): Promise<T> {\n if (tax) { HERE } } }",
  rust: "impl<T> Cart<T> {\n  pub fn total(&self) -> u8\n  where\n    T: A,\n  {\n if tax { HERE } } }",
  java: "class Cart {\n  @Cached(1)\n  int total(int tax)\n    throws A, B {\n if (tax) { HERE } } }",
  kotlin: "class Cart(val a: Int) {\n  fun `total`() {\n if (tax) { HERE } } }",
  csharp: "class Cart\n{\n  [Fact]\n  public async Task<int> total()\n  {\n if (tax)\n { HERE } } }",
  php: "<?php class Cart\n{\n  public function total(): int\n  {\n if ($tax) { HERE } } }",
  ruby:
    "class Cart\n  def a() = 1\n  def total\n    b if c\n    while d do e end\n    if tax then HERE end\n  end\nend",
};

Deno.test("a place knows its block, function and class", () => {
  for (const [language, text] of Object.entries(NESTED)) {
    const source = tokenize(text, language);
    const here = text.indexOf("HERE");
    assert(/^if \(?\$?tax\)?$/.test(blockAt(source, here).head), language);
    assertEquals(scopesAt(source, here).map(({ kind, name }) => `${kind} ${name}`), [
      "function total",
      "class Cart",
    ]);
  }
});

Deno.test("a Go condition keeps its first clause", () => {
  const source = tokenize(
    "func (c *Cart) Total() interface{} {\n\tif err := f(); err != nil {\n\t}\n}",
    "go",
  );
  assertEquals(blocksOf(source).at(-1).head, "if err := f(); err != nil");
  assertEquals(scopesOf(source).map(({ name }) => name), ["Total"]);
});

Deno.test("arguments are split at their own commas only", () => {
  const text = "f(`${a, b}`, [c, d] /* , */, 'e,f',)";
  const items = itemsIn(tokenize(text, "javascript"), 1).map(({ start, end }) => text.slice(start, end));
  assertEquals(items, ["`${a, b}`", "[c, d]", "'e,f'"]);
});

Deno.test("a marker counts on its own line of a comment", () => {
  const source = tokenize('/*\n ok: a real reason\n*/\n"ok: only a string"', "java");
  assertEquals([1, 2, 4].map((line) => source.markerOn(["ok"], line)?.reason), [
    undefined,
    "a real reason",
    undefined,
  ]);
});

Deno.test("the changed span leaves only unchanged text outside it", () => {
  const { soup } = seeded(3);
  const lines = (most) => soup(["a", "b\n", "\n", "c".repeat(90)], most);
  for (let round = 0; round < 300; round++) {
    const [head, tail] = [lines(80), lines(80)];
    const [before, after] = [head + lines(3) + tail, head + lines(3) + tail];
    const { start, end } = changedSpan(before, after);
    assert(before.startsWith(after.slice(0, start)) && before.endsWith(after.slice(end)));
    assert(start > head.lastIndexOf("\n") && start <= end);
  }
});

const PIECES = [
  ..."\"'`\\/#(){}[]<>$@%?:;,=_. \n",
  ...'""" f" r#" ${ #{ $( /* */ // <# #> <?php ?> <<~A <<<A A <a> </a> %w( =begin @" ... => def do end'.split(
    " ",
  ),
  ...[
    "try",
    "catch",
    "except",
    "rescue",
    "if err != nil ",
    "Err(_)",
    "let _ = ",
    ".catch(",
    "agent(",
    "const a = ",
  ],
  ...["if TYPE_CHECKING:\n ", "def a():", "model", "\n  ", "\ud800"],
];

Deno.test("any text is read without a crash, and keeps its length and lines", () => {
  const { soup } = seeded(1);
  for (const language of Object.keys(SYNTAX)) {
    for (let round = 0; round < 400; round++) {
      const text = soup(PIECES, 40);
      const source = tokenize(text, language);
      assertEquals(source.code.replace(/[^\n]/g, " "), text.replace(/[^\n]/g, " "), `${language}: ${text}`);
      sitesOf(source, () => {});
      if (language === "python") stubsOf(source);
      if (language === "javascript") agentCalls(text, ["ok"], () => {});
    }
  }
});

Deno.test("nesting deeper than the stack is read", () => {
  for (const opening of ["`${", "<a>{", "{"]) {
    const text = `${opening.repeat(20_000)}</a>`;
    assertEquals(scopesAt(tokenize(text, "javascript"), text.length - 1), []);
  }
});

Deno.test("an edit is tokenized only when it comes near error handling", () => {
  const text = `try:\n    save()\nexcept OSError:\n    raise Failed()\n${"step()\n".repeat(5)}finish()\n`;
  assert(mayConcernErrors("python", text, text.replace("raise Failed()", "log()")));
  assert(!mayConcernErrors("python", text, text.replace("finish()", "finish(1)")));
  assert(!mayConcernErrors("python", text, text.replace("step()", "step(1)")), "the handler still raises");
});
