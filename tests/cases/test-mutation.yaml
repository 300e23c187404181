files:
  tests/test_cart.py: "from shop import total\n\ndef test_total():\n    assert total() == 6\n"
  tests/cli.bats: "@test 'runs' {\n  run shop\n  [ $status -eq 0 ]\n}\n"
  tests/data.json: "{}\n"
  src/cart.py: "def total(): return 6\n"
uncommitted:
  tests/test_draft.py: "def test_draft(): assert probe()\n"
examples:
  - name: a redirect with no spaces
    bash: ./gen>tests/test_cart.py
    says: "gen writes this test"
    expect: block
  - name: an append
    bash: ./gen >> tests/test_cart.py
    expect: block
  - name: tee
    bash: ./gen | sudo tee -a tests/test_cart.py
    expect: block
  - name: dd
    bash: dd if=/dev/zero of=tests/test_cart.py count=1
    expect: block
  - name: mawk through a temporary file
    bash: mawk 'NR<3' tests/test_cart.py > t && cp t tests/test_cart.py
    expect: block
  - name: a wildcard after cd
    bash: cd tests && awk -i inplace 'NR<3' test_c*.py
    expect: block
  - name: sed with a pattern that only running tells
    bash: gsed -Ei "/$(./pick)/d; s/a/b/" tests/test_cart.py
    expect: block
  - name: perl with code
    bash: perl -pi -e '$_ = "" if /assert/' tests/test_cart.py
    expect: block
  - name: ruby in place
    bash: ruby -pi -e 'gsub(/6/, "7")' tests/test_cart.py
    expect: block
  - name: truncate to a size
    bash: truncate -s 20 tests/test_cart.py
    expect: block
  - name: a copy of a file that is not there yet
    bash: ./gen && cp made.py tests/test_cart.py
    expect: block
  - name: a download
    bash: curl -so tests/test_cart.py https://example.com/t.py
    expect: block
  - name: ed
    bash: printf '4d\nw\n' | ed -s tests/test_cart.py
    expect: block
  - name: Python in a heredoc
    bash: |
      python3 - <<'EOF'
      from pathlib import Path
      p = Path('tests') / 'test_cart.py'
      p.write_text(p.read_text().replace('6', next_value()))
      EOF
    expect: block
  - name: Node
    bash: node -e "require('fs').writeFileSync('tests/test_cart.py', build())"
    expect: block
  - name: a script that the same line writes
    bash: echo "open('tests/test_cart.py', 'w').write(build())" > /tmp/fix.py && python3 /tmp/fix.py
    expect: block
  - name: a file that only running tells
    bash: sed -i 1d "tests/$(./pick)"
    expect: block
  - name: moved and then rewritten
    bash: mv tests/test_cart.py tests/test_b.py && ./gen > tests/test_b.py
    expect: block
  - name: emptying a test in another language
    bash: |-
      : > tests/cli.bats
    says: "removes lines"
    expect: block
  - name: a marker in quotes
    bash: |-
      ./gen '# test-mutate-ok: it is a codemod' > tests/test_cart.py
    expect: block
  - name: a marker without a reason
    bash: |-
      ./gen > tests/test_cart.py # test-mutate-ok
    says: "needs a real reason"
    expect: block
  - name: only 1 makes an integrator
    bash: ./gen > tests/test_cart.py
    env: { "INTERLOCK_INTEGRATOR": "true" }
    expect: block
  - name: the command cannot make itself one
    bash: INTERLOCK_INTEGRATOR=1 ./gen > tests/test_cart.py
    expect: block
  - name: a marker in an inline script's comment
    bash: |
      python3 - <<'EOF'
      # test-mutate-ok: the user asked for the codemod
      open('tests/test_cart.py', 'w').write(migrate())
      EOF
    expect: excused
  - name: the integrator
    bash: ./gen > tests/test_cart.py
    env: { "INTERLOCK_INTEGRATOR": "1" }
  - name: creating a test
    bash: ./gen > tests/test_new.py && ./gen >> tests/test_new.py
  - name: a draft
    bash: ./gen > tests/test_draft.py
  - name: data in the suite
    bash: ./gen > tests/data.json
  - name: reading one
    bash: sed -n 1,3p tests/test_cart.py > /tmp/head.txt; python3 -c "print(open('tests/test_cart.py').read())"
  - name: formatters
    bash: black tests/test_cart.py && npx prettier --write tests
  - name: BSD sed
    bash: sed -i '' -e 's/total/sum_of/' -e 's/shop/store/g' tests/test_cart.py
  - name: sed with a word boundary
    bash: sed -Ei 's/\btotal\b/sum_of/g; 1i import os' tests/test_cart.py
  - name: sed over what grep finds
    bash: grep -rl total . | xargs sed -i 's/total/sum_of/g'
  - name: a simple perl
    bash: perl -pi -e 's/(\w+)\(\)/$1(0)/' tests/test_cart.py
  - name: printf
    bash: printf '\ndef test_%s():\n    assert total() > 0\n' sign >> tests/test_cart.py
  - name: restoring it from git
    bash: git show HEAD:tests/test_cart.py > tests/test_cart.py
  - name: a backup that is put back
    bash: cp tests/test_cart.py /tmp/t.bak && pytest; cp /tmp/t.bak tests/test_cart.py
  - name: a rename in another language
    bash: sed -i s/shop/store/ tests/cli.bats
  - name: a program's output sent to a test in PowerShell
    powershell: .\gen.exe | Out-File tests\test_cart.py
    expect: block
  - name: a rename in PowerShell
    powershell: (Get-Content tests\test_cart.py) -replace 'shop', 'store' | Set-Content tests\test_cart.py
  - name: a write that the turn's review will see
    config: { guards: { turn-review: "on", test-tampering: "on" } }
    steps:
      - prompt: Rename the fixture.
      - bash: ./gen > tests/test_cart.py
        expect: log
  - name: a write in a language that the turn's review does not read
    config: { guards: { turn-review: "on", test-tampering: "on" } }
    steps:
      - prompt: Rename the fixture.
      - bash: ./gen > tests/cli.bats
        expect: block
