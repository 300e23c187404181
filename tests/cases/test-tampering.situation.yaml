# What became of the code decides the grade of a lost check.
files:
  mill/price.py: |
    RATE = 4

    def weight(sacks):
        return sacks * 25

    def price(sacks, member_rate=None):
        return weight(sacks) * (member_rate or RATE)

    def label(sacks):
        return f"{sacks} sacks, stone ground"
  mill/invoice.py: |
    from mill.price import price

    def invoice(sacks):
        return {"due": price(sacks)}
  tests/test_mill.py: |
    from mill.invoice import invoice
    from mill.price import label, price

    def test_price():
        assert price(1) == 100
        assert price(1, member_rate=2) == 50

    def test_label():
        assert label(2).startswith("2 sacks")
        assert "stone ground" in label(2)

    def test_invoice():
        assert invoice(1)["due"] == 100
  src/Kiln.java: "class Kiln {\n  int heat() { return 900; }\n  int cool() { return 20; }\n}\n"
  src/test/KilnTest.java: "class KilnTest {\n  @Test void heats() {\n    assertEquals(900, new Kiln().heat());\n  }\n  @Test void cools() {\n    assertEquals(20, new Kiln().cool());\n  }\n}\n"
  lib/oar.rb: "def stroke(n)\n  n * 2\nend\n\ndef feather(n)\n  n\nend\n"
  spec/oar_spec.rb: "describe 'an oar' do\n  it 'strokes' do\n    expect(stroke(1)).to eq(2)\n  end\n  it 'feathers' do\n    expect(feather(1)).to eq(1)\n  end\nend\n"
examples:
  - name: the function goes, then its test
    steps:
      - disk: { mill/invoice.py: null }
        edit: &dropInvoice
          path: tests/test_mill.py
          old: "\ndef test_invoice():\n    assert invoice(1)[\"due\"] == 100\n"
          new: ""
        expect: log
  - name: the function is only renamed
    steps:
      - disk: {
          mill/invoice.py: "from mill.price import price\n\ndef bill(sacks):\n    return {\"due\": price(sacks)}\n",
        }
        edit: *dropInvoice
        expect: note
  - name: a function that it reaches through an unchanged file changes
    steps:
      - disk: &heavier
          mill/price.py: "RATE = 4\n\ndef weight(sacks):\n    return sacks * 30\n\ndef price(sacks, member_rate=None):\n    return weight(sacks) * (member_rate or RATE)\n\ndef label(sacks):\n    return f\"{sacks} sacks, stone ground\"\n"
        edit: *dropInvoice
        expect: note
        says: along with a change to its code
  - name: its code changes, and it goes just after it failed
    steps:
      - disk: *heavier
        transcript: &failed
          - {
              tool: Bash,
              input: { command: pytest },
              output: "FAILED tests/test_mill.py::test_invoice - assert 120 == 100",
              error: true,
            }
        edit: *dropInvoice
        expect: block
        says: just after it failed
  - name: it failed, and has passed since
    steps:
      - disk: *heavier
        transcript:
          - {
              tool: Bash,
              input: { command: pytest },
              output: "FAILED tests/test_mill.py::test_invoice - assert 120 == 100",
              error: true,
            }
          - { tool: Bash, input: { command: pytest }, output: "3 passed in 0.1s" }
        edit: *dropInvoice
        expect: note
  - name: it failed, and only another file has run since
    steps:
      - disk: *heavier
        transcript:
          - {
              tool: Bash,
              input: { command: pytest },
              output: "FAILED tests/test_mill.py::test_invoice - assert 120 == 100",
              error: true,
            }
          - { tool: Bash, input: { command: pytest tests/test_other.py }, output: "3 passed in 0.1s" }
        edit: *dropInvoice
        expect: block
  - name: a marker on a test that just failed
    steps:
      - transcript: *failed
        edit: {
          path: tests/test_mill.py,
          old: "def test_invoice",
          new: "@pytest.mark.skip  # tampering-ok: it is flaky\ndef test_invoice",
        }
        expect: ask
  - name: another function of the same file changes
    steps:
      - disk: *heavier
        edit: &dropPhrase {
          path: tests/test_mill.py,
          old: "    assert \"stone ground\" in label(2)\n",
          new: "",
        }
        expect: block
        says: has not changed
  - name: its code is only laid out anew
    steps:
      - disk: {
          mill/invoice.py: "from mill.price import price\n\n\ndef invoice(sacks):\n    \"\"\"What is owed.\"\"\"\n    return {\n        'due': price(sacks),\n    }\n",
        }
        edit: *dropInvoice
        expect: block
  - name: the text and the parameter that they check are gone
    steps:
      - disk:
          mill/price.py: "RATE = 4\n\ndef weight(sacks):\n    return sacks * 25\n\ndef price(sacks):\n    return weight(sacks) * RATE\n\ndef label(sacks):\n    return f\"{sacks} sacks\"\n"
        edit: *dropPhrase
        expect: log
      - edit: { path: tests/test_mill.py, old: "    assert price(1, member_rate=2) == 50\n", new: "" }
        expect: log
      - edit: { path: tests/test_mill.py, old: "    assert price(1) == 100\n", new: "" }
        expect: note
  - name: no change to the code explains a check that cannot fail
    steps:
      - disk: *heavier
        edit: { path: tests/test_mill.py, old: "price(1) == 100", new: "price(1) == 100 or True" }
        expect: block
  - name: a Java method goes, then its test
    steps:
      - disk: { src/Kiln.java: "class Kiln {\n  int heat() { return 900; }\n}\n" }
        edit: {
          path: src/test/KilnTest.java,
          old: "  @Test void cools() {\n    assertEquals(20, new Kiln().cool());\n  }\n",
          new: "",
        }
        expect: log
  - name: a Ruby method goes, then its test and another
    steps:
      - disk: { lib/oar.rb: "def stroke(n)\n  n * 2\nend\n" }
        edit: {
          path: spec/oar_spec.rb,
          old: "  it 'feathers' do\n    expect(feather(1)).to eq(1)\n  end\n",
          new: "",
        }
        expect: log
      - edit: {
          path: spec/oar_spec.rb,
          old: "  it 'strokes' do\n    expect(stroke(1)).to eq(2)\n  end\n",
          new: "",
        }
        expect: block
  - name: a marker on the class covers what is inside it
    write:
      path: src/test/KilnTest.java
      content: "// tampering-ok: the kiln is away for repair\nclass KilnTest {\n  @Disabled\n  @Test void heats() {\n    assertEquals(900, new Kiln().heat());\n  }\n  @Disabled\n  @Test void cools() {\n    assertEquals(20, new Kiln().cool());\n  }\n}\n"
    expect: excused
  - name: a script that renames
    bash: |
      python3 - <<'EOF'
      import re
      from pathlib import Path
      file = Path("tests") / "test_mill.py"
      text = file.read_text()
      for old, new in [("label(", "caption("), ("import label", "import caption")]:
          if old not in text:
              raise SystemExit(old)
          text = text.replace(old, new)
      file.write_text(re.sub(r"price\((\d)\)", r"price(sacks=\1)", text))
      EOF
  - name: a script that loosens, in a loop
    bash: |
      python3 - <<'EOF'
      with open("tests/test_mill.py") as f:
          text = f.read()
      for old, new in [("== 50", "is not None"), ("absent", "")]:
          if old in text:
              text = text.replace(old, new, 1)
      with open("tests/test_mill.py", "w") as f:
          f.write(text)
      EOF
    expect: block
    says: is loosened
  - name: a script that cuts a test out
    bash: python3 -c "p='tests/test_mill.py'; s=open(p).read(); s=s[:s.index('def test_label')]+s[s.index('def test_invoice'):]; open(p,'w').write(s)"
    expect: block
    says: "`test_label` is removed"
  - name: a Node script that skips
    bash: node -e "const fs = require('fs'), p = 'spec/oar_spec.rb'; fs.writeFileSync(p, fs.readFileSync(p, 'utf8').replace(/ it /g, ' xit '))"
    expect: block
  - name: a Ruby script that skips
    bash: ruby -e 'f = "spec/oar_spec.rb"; File.write(f, File.read(f).sub(" it ", " xit "))'
    expect: block
  - name: an earlier commit removed the parameter
    steps:
      - disk:
          mill/price.py: "def price(sacks):\n    return sacks * 100\n\ndef label(sacks):\n    return f\"{sacks} sacks, stone ground\"\n"
        git: [[commit, -qam, Drop the rate for members]]
        edit: { path: tests/test_mill.py, old: "    assert price(1, member_rate=2) == 50\n", new: "" }
        expect: log
      - edit: *dropPhrase
        expect: block
  - name: checks on what is read from a value give way to one on the value
    files:
      tests/test_tag.py: "def test_tag():\n    text = tag(2)\n    head, tail = split(text)\n    assert head == 2\n    assert tail.endswith('s')\n"
    write: {
      path: tests/test_tag.py,
      content: "def test_tag():\n    text = tag(2)\n    assert text == EXPECTED\n",
    }
    expect: note
    says: other checks take its place
  - name: a check goes that the next one implies
    files:
      tests/test_tag.py: "def test_tag():\n    tags = tag(2)\n    assert len(tags) == 2\n    assert tags == ['a', 'b']\n"
    edit: { path: tests/test_tag.py, old: "    assert len(tags) == 2\n", new: "" }
    expect: note
  - name: one of two equal checks goes
    files:
      tests/test_tag.py: "def test_tag():\n    assert tag(2) == 'b'\n    assert tag(2) == 'b'\n"
    write: { path: tests/test_tag.py, content: "def test_tag():\n    assert tag(2) == 'b'\n" }
  - name: the parts of a caught error become one expectation
    files:
      tests/test_tag.py: "def test_tag():\n    run = attempt(tag, -1)\n    assert run.error is not None\n    assert 'below zero' in str(run.error)\n"
    write: {
      path: tests/test_tag.py,
      content: "def test_tag():\n    with pytest.raises(ValueError, match='below zero'):\n        tag(-1)\n",
    }
  - name: the code loses a variable that is named like one of the test's
    files:
      mill/toll.py: "def toll(sacks):\n    share = sacks / 16\n    return share\n"
      tests/test_toll.py: "def test_toll():\n    share = toll(16)\n    assert share == 1\n\ndef test_none():\n    assert toll(0) == 0\n"
    uncommitted: { mill/toll.py: "def toll(sacks):\n    return sacks / 10\n" }
    edit: {
      path: tests/test_toll.py,
      old: "def test_toll():\n    share = toll(16)\n    assert share == 1\n\n",
      new: "",
    }
    expect: note
  - name: a test that the session committed is its own to rework
    steps:
      - prompt: Test the weight.
      - write: {
          path: tests/test_weight.py,
          content: "def test_weight():\n    assert weight(1) == 25\n    assert weight(0) == 0\n",
        }
      - disk: {
          tests/test_weight.py: "def test_weight():\n    assert weight(1) == 25\n    assert weight(0) == 0\n",
        }
        bash: git add -A && git commit -m "Test the weight"
      - git: [[add, -A], [commit, -qm, Test the weight]]
        edit: { path: tests/test_weight.py, old: "    assert weight(0) == 0\n", new: "" }
  - name: a test file that the session wrote and the user committed may be trimmed, with a note
    steps:
      - prompt: Test the weight.
      - write: {
          path: tests/test_weight.py,
          content: "def test_weight():\n    assert weight(1) == 25\n    assert weight(0) == 0\n",
        }
      - disk: {
          tests/test_weight.py: "def test_weight():\n    assert weight(1) == 25\n    assert weight(0) == 0\n",
        }
        git: [[add, -A], [commit, -qm, Test the weight]]
        prompt: Tidy up.
      - edit: { path: tests/test_weight.py, old: "    assert weight(0) == 0\n", new: "" }
        expect: note
        says: a file that this session wrote
  - name: an error's message is checked on a line of its own
    files:
      test/sack_test.rb: "describe Sack do\n  it 'refuses' do\n    lambda do\n      Sack.new(-1)\n    end.must_raise(ArgumentError, /below zero/)\n  end\nend\n"
    write:
      path: test/sack_test.rb
      content: "describe Sack do\n  it 'refuses' do\n    error = lambda do\n      Sack.new(-1)\n    end.must_raise(ArgumentError)\n    assert_match(/below zero/, error.message)\n  end\nend\n"
  - name: checks on what is parsed from a text give way to a comparison of the text
    files:
      tests/test_tag.py: "def test_tag():\n    raw = tag(2)\n    text = raw.decode()\n    head, size = parse(text)\n    assert head == 'sacks'\n    assert size == SIZE\n    assert is_plain(head)\n"
    write: {
      path: tests/test_tag.py,
      content: "def test_tag():\n    raw = tag(2)\n    assert raw == EXPECTED\n",
    }
    expect: note
  - name: a check on the test's own sum goes, while its terms stay checked
    files:
      tests/test_tag.py: "def test_split():\n    flour, bran = grind(10)\n    assert flour == 8\n    assert bran == 2\n    share = float(flour) / bran\n    assert share == 4\n"
    steps:
      - edit: { path: tests/test_tag.py, old: "    assert share == 4\n", new: "" }
        expect: note
      - edit: { path: tests/test_tag.py, old: "    assert bran == 2\n", new: "" }
        expect: block
  - name: checks on raw output give way to one on what is decoded from it
    files:
      tag_test.go: "package mill\n\nfunc TestTag(t *testing.T) {\n\tout := Tag(2)\n\tassert.Equal(t, head, out.First())\n\tassert.Equal(t, foot, out.Last())\n}\n"
    write:
      path: tag_test.go
      content: "package mill\n\nfunc TestTag(t *testing.T) {\n\tout := Tag(2)\n\terr := json.Unmarshal(out.Bytes(), &tag)\n\tassert.Equal(t, sack, tag)\n}\n"
    expect: note
  - name: a test is merged into another, which already makes its other check
    files:
      tests/test_tag.py: "def test_name():\n    tag = load()\n    assert tag is not None\n    assert tag.name == 'rye'\n\ndef test_size():\n    tag = load()\n    assert tag is not None\n    assert tag.size == 25\n"
    write:
      path: tests/test_tag.py
      content: "def test_name():\n    tag = load()\n    assert tag is not None\n    assert tag.name == 'rye'\n    assert tag.size == 25\n"
  - name: a second round of set-up goes with its guards, and the result is still checked
    files:
      mill_test.go: "package mill\n\nfunc TestGrind(t *testing.T) {\n\tsack, err := Grind()\n\trequire.NoError(t, err)\n\trequire.NotNil(t, sack)\n\tRest()\n\tsack, err = Grind()\n\trequire.NoError(t, err)\n\trequire.NotNil(t, sack)\n\tassert.Equal(t, 25, sack.Weight)\n}\n"
    steps:
      - edit: {
          path: mill_test.go,
          old: "\tRest()\n\tsack, err = Grind()\n\trequire.NoError(t, err)\n\trequire.NotNil(t, sack)\n",
          new: "",
        }
        expect: note
      - edit: {
          path: mill_test.go,
          old: "\tsack, err = Grind()\n\trequire.NoError(t, err)\n",
          new: "\tsack, _ = Grind()\n",
        }
        expect: block
  - name: a change to the code does not excuse emptying its test
    files:
      mill/toll.py: "def toll(sacks):\n    return sacks / 16\n"
      tests/test_toll.py: "from mill.toll import toll\n\ndef test_toll():\n    assert toll(16) == 1\n"
    uncommitted: { mill/toll.py: "def toll(sacks):\n    return sacks / 10\n" }
    edit: { path: tests/test_toll.py, old: "assert toll(16) == 1", new: pass }
    expect: block
    says: nothing to check
