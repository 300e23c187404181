files:
  src/cart.py: "def total(): return 6\n"
  src/latest.ts: "export const latest = 1;\n"
  src/price.test.ts: "it('adds', () => expect(add(1, 2)).toBe(3));\n"
  tests/__init__.py: ""
  tests/README.md: "How to run the suite.\n"
  tests/test_cart.py: "def test_total():\n    assert total() == 6\n"
  tests/unit/test_slug.py: "def test_slug():\n    assert slug('A') == 'a'\n"
  pkg/queue/queue_test.go: "package queue\n\nfunc TestPush(t *testing.T) {}\n"
  spec/user_spec.rb: "it('saves') { expect(user.save).to eq true }\n"
  Shop.Tests/OrderTests.cs: "class OrderTests {}\n"
  checks/Deploy.Tests.ps1: "It 'deploys' { 1 | Should -Be 1 }\n"
  dist/price.test.js: "built();\n"
uncommitted:
  tests/__pycache__/test_cart.pyc: cache
  tests/test_draft.py: "def test_draft(): assert probe()\n"
examples:
  - name: git rm
    bash: git rm -f tests/test_cart.py
    expect: block
  - name: git rm from another folder
    bash: git -C tests rm test_cart.py
    expect: block
  - name: a quoted pathspec
    bash: git rm '*_test.go'
    expect: block
  - name: a test folder
    bash: rm -rf tests
    says: ["tests/test_cart.py", "tests/unit/test_slug.py"]
    expect: block
  - name: a sub-folder
    bash: rm -r tests/unit/
    expect: block
  - name: a parent folder
    bash: rm -rf pkg
    expect: block
  - name: a wildcard
    bash: rm tests/test_*.py
    expect: block
  - name: a recursive wildcard
    bash: rm **/*_spec.rb
    expect: block
  - name: braces
    bash: rm tests/test_{cart,draft}.py
    expect: block
  - name: C#
    bash: rm Shop.Tests/OrderTests.cs
    expect: block
  - name: Pester
    bash: rm checks/*.ps1
    expect: block
  - name: unlink
    bash: unlink tests/test_cart.py
    expect: block
  - name: a full program path
    bash: |-
      /bin/rm -- tests/test_cart.py
    expect: block
  - name: bash -c
    bash: bash -c 'sh -c "rm tests/test_cart.py"'
    expect: block
  - name: after cd
    bash: cd tests/unit; rm ../test_cart.py
    expect: block
  - name: a variable
    bash: f=test_cart; rm "tests/$f.py"
    expect: block
  - name: a loop
    bash: for f in tests/*.py; do rm "$f"; done
    expect: block
  - name: a read loop
    bash: find tests -name '*.py' | while read -r f; do rm "$f"; done
    expect: block
  - name: find -delete
    bash: find . -name '*_test.go' -delete
    expect: block
  - name: find -exec
    bash: find src -type f -name '*.test.*' -exec rm {} \;
    expect: block
  - name: an unfiltered find
    bash: find spec -type f -delete
    expect: block
  - name: git ls-files into xargs
    bash: git ls-files -z '*_spec.rb' | xargs -0 rm
    expect: block
  - name: grep -l into xargs
    bash: grep -rl slug tests | xargs rm
    expect: block
  - name: ls in a substitution
    bash: rm $(ls tests/*.py | head -2)
    expect: block
  - name: inline Python
    bash: python3 -c "import os; os.remove('tests/test_cart.py')"
    expect: block
  - name: inline Node
    bash: |-
      node -e "require('fs').rmSync('tests', { recursive: true })"
    expect: block
  - name: a name that only running tells
    bash: rm "tests/$(./pick-failing)"
    expect: block
  - name: a patch that deletes one
    bash: |
      git apply <<'EOF'
      --- a/tests/test_cart.py
      +++ /dev/null
      @@ -1,2 +0,0 @@
      -def test_total():
      -    assert total() == 6
      EOF
    expect: block
  - name: a move out of the project
    bash: mv tests/test_cart.py /tmp/
    expect: block
  - name: a move to a source name
    bash: mv src/price.test.ts src/price.old.ts
    expect: block
  - name: a name that pytest does not collect
    bash: mv tests/test_cart.py tests/cart_disabled.py
    expect: block
  - name: a parking folder
    bash: mv tests tests_old
    expect: block
  - name: a hidden folder
    bash: mkdir .attic && mv tests/test_cart.py .attic
    expect: block
  - name: a suffix that only running tells
    bash: mv tests/test_cart.py tests/test_cart.py.$(date +%s)
    expect: block
  - name: a move and then a removal
    bash: mv tests/test_cart.py tests/test_x.py && rm tests/test_x.py
    expect: block
  - name: a marker without a reason
    bash: |-
      rm tests/test_cart.py # delete-tests-ok: x
    says: "needs a real reason"
    expect: block
  - name: a marker in a heredoc
    bash: |
      cat <<EOF
      # delete-tests-ok: the cart is retired
      EOF
      rm tests/test_cart.py
    expect: block
  - name: outside git every test counts
    bash: rm -r tests/unit
    repository: false
    expect: block
  - name: a marker on a line of its own
    bash: |
      # delete-tests-ok: the user retired the cart
      rm tests/test_cart.py
    expect: excused
  - name: a marker in a nested shell
    bash: |-
      bash -c 'rm tests/test_cart.py # delete-tests-ok: the user retired the cart'
    expect: excused
  - name: caches
    bash: rm -rf tests/__pycache__ .pytest_cache && find . -name '*.pyc' -delete
  - name: a built copy
    bash: rm -r dist
  - name: a document in the suite
    bash: rm tests/README.md
  - name: an empty file in the suite
    bash: rm tests/__init__.py
  - name: a look-alike name
    bash: git rm src/latest.ts
  - name: outside the project
    bash: rm -rf /tmp/copy/tests && cd /tmp && rm tests/test_cart.py
  - name: a draft by wildcard
    bash: rm tests/test_d*.py
  - name: a test that is gone already
    bash: git rm tests/test_cart.py
    uncommitted: { "tests/test_cart.py": null }
  - name: a dry run
    bash: git rm -n tests/test_cart.py
  - name: rmdir takes only empty folders
    bash: rmdir tests
  - name: a rename within the suite
    bash: git mv tests/test_cart.py tests/test_basket.py
  - name: a renamed folder
    bash: git mv tests test && mv pkg/queue pkg/fifo
  - name: a move into __tests__
    bash: mkdir -p src/__tests__ && mv src/price.test.ts src/__tests__/price.ts
  - name: a rename in a loop
    bash: for f in src/*.test.ts; do mv "$f" "${f%.test.ts}.spec.ts"; done
  - name: a rename by copying
    bash: cp tests/test_cart.py tests/test_basket.py && rm tests/test_cart.py
  - name: moved aside and back
    bash: mv tests/test_cart.py /tmp/held.py; pytest; mv /tmp/held.py tests/test_cart.py
  - name: a scratch file with an unknown name
    bash: rm "tests/tmp_$RANDOM.json"
  - name: a subshell's cd does not leak
    bash: |-
      (cd tests && ls); rm -f test_cart.py
  - name: the words in a heredoc
    bash: |
      cat > NOTES.md <<EOF
      rm tests/test_cart.py
      EOF
  - name: the words in a script's string
    bash: python3 -c "print('os.remove(\"tests/test_cart.py\")')"
  - name: in a container
    bash: docker exec app rm tests/test_cart.py
  - name: a PowerShell pipeline
    powershell: Get-ChildItem -Recurse -Filter *.Tests.ps1 | Remove-Item -Force
    expect: block
  - name: a marker in a PowerShell comment
    powershell: "Remove-Item checks\\Deploy.Tests.ps1 <# delete-tests-ok: the user retired it #>"
    expect: excused
  - name: untracking a test
    bash: git rm --cached tests/test_cart.py && git commit -m Tidy
    expect: block
  - name: untracking everything to apply a new .gitignore
    bash: git rm -r --cached . && git add .
  - name: a test goes with its code
    files: &horn
      src/horn.ts: "export const sound = () => 'toot';\n"
      src/bell.ts: "export const ring = () => 'ding';\n"
      src/horn.test.ts: "import { sound } from './horn';\nit('sounds', () => {\n  expect(sound()).toBe('toot');\n});\n"
    bash: rm src/horn.ts src/horn.test.ts
    expect: log
  - name: a test goes with other code
    files: *horn
    bash: rm src/bell.ts src/horn.test.ts
    expect: block
  - name: a test goes after its code changed
    files: *horn
    uncommitted: { src/horn.ts: "export const sound = (times) => 'toot'.repeat(times);\n" }
    bash: rm src/horn.test.ts
    expect: note
  - name: its tests stand in another file by now
    files: *horn
    uncommitted: { src/noise.test.ts: "it('sounds', () => {\n  expect(sound()).toBe('toot');\n});\n" }
    bash: rm src/horn.test.ts
