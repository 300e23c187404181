files:
  guide.md: "Old \u2014 dash.\nEnd.\n"
  "a\u2014b.txt": "text\n"
examples:
  - name: all eight dashes
    write: { path: a.txt, content: "\u2012 \u2013 \u2014 \u2015 \u2E3A \u2E3B \uFE31 \uFE32" }
    expect: block
    says: [U+2012, U+2013, U+2014, U+2015, U+2E3A, U+2E3B, U+FE31, U+FE32, "For the user, not the agent"]
  - { name: a decimal entity, write: { path: a, content: "&#8212;" }, expect: block }
  - { name: a hex entity, write: { path: a, content: "&#X02013;" }, expect: block }
  - { name: a JavaScript escape, write: { path: a, content: '\u2014' }, expect: block }
  - { name: a PHP escape, write: { path: a, content: '\u{2014}' }, expect: block }
  - { name: a Go escape, write: { path: a, content: '\U00002014' }, expect: block }
  - { name: a Python name, write: { path: a, content: '\N{EM DASH}' }, expect: block }
  - { name: a PCRE escape, write: { path: a, content: '\x{2014}' }, expect: block }
  - { name: a CSS escape, write: { path: a, content: 'content: "\2014\00a0"' }, expect: block }
  - { name: hex bytes, write: { path: a, content: '\xE2\x80\x94' }, expect: block }
  - { name: octal bytes, bash: 'printf "\342\200\224"', expect: block }
  - { name: a call on the code point, write: { path: a, content: chr(8212) }, expect: block }
  - { name: a call in hex, write: { path: a, content: String.fromCodePoint(0x2014) }, expect: block }
  - {
      name: a disguise for an old dash,
      edit: { path: guide.md, old: "\u2014", new: "&mdash;" },
      expect: block,
    }
  - name: one removed and another added
    write: { path: guide.md, content: "Old - dash.\nNew \u2014 one.\n" }
    expect: block
  - { name: put in by sed, bash: "sed -i 's/End/\u2014/' guide.md", expect: block }
  - { name: put in by tr, bash: "tr '-' '\u2014' < guide.md", expect: block }
  - { name: in a heredoc, bash: "gh pr create -F - <<END\nFast \u2014 safe\nEND", expect: block }
  - {
      name: in a nested heredoc,
      bash: "git commit -m \"$(cat <<'END'\nFast \u2014 safe\nEND\n)\"",
      expect: block,
    }
  - { name: beside a search, bash: "grep -q x guide.md && git commit -m 'a \u2014 b'", expect: block }
  - {
      name: appended beside a search,
      bash: "grep -q x guide.md || echo 'a \u2014 b' >> guide.md",
      expect: block,
    }
  - {
      name: rewording one side of an old dash,
      edit: { path: guide.md, old: "Old \u2014", new: "Older \u2014" },
    }
  - { name: rewriting the file with its old dash, bash: "cat > guide.md <<END\nOld \u2014 dash.\nMore.\nEND" }
  - {
      name: years and folders,
      write: { path: a, content: 'In 2014, C:\2014\photos and #8212 and chr(82120)' },
    }
  - { name: a search by escape, bash: 'rg "\x{2014}" && git grep -P "\x{2013}"' }
  - { name: a search with printf, bash: 'grep -r "$(printf ''\xe2\x80\x94'')" .' }
  - { name: removal with perl, bash: "perl -CSD -pi -e 's/\\x{2014}/-/g' guide.md" }
  - { name: removal through xargs, bash: "grep -rl '\u2014' . | xargs sed -i 's|\u2014|-|g'" }
  - { name: removal with tr, bash: "tr -d '\u2014' < guide.md" }
  - {
      name: removal with Python,
      bash: "python3 -c \"print(open('guide.md').read().replace('\u2014', '-'))\"",
    }
  - { name: naming a file that has one, bash: "mv 'a\u2014b.txt' a-b.txt" }
  - { name: piping a file that has one, bash: cat guide.md | wc -l }
