files:
  .github/workflows/ci.yml: |
    on: [push, pull_request]
    jobs:
      unit:
        steps:
          - run: pytest tests/unit
      api:
        steps:
          - run: pytest tests/api
  pyproject.toml: |
    [tool.pytest.ini_options]
    addopts = "-W error"
    filterwarnings = ["error"]

    [tool.coverage.run]
    omit = []
  jest.config.js: "module.exports = { coverageThreshold: { \"./src/old.js\": { lines: 90 }, \"./src/cart.js\": { lines: 80 } } };"
  src/cart.js: "add();\n"
  package.json: '{ "scripts": { "test": "jest" } }'
examples:
  - name: a workflow removed
    bash: "git rm .github/workflows/ci.yml"
    expect: ask
    says: "CI no longer runs"
  - name: the folder of workflows removed
    bash: "rm -r .github"
    expect: ask
  - name: a workflow renamed so that it is not read
    bash: "mv .github/workflows/ci.yml .github/workflows/ci.yml.off"
    expect: ask
  - name: a workflow renamed
    bash: "mv .github/workflows/ci.yml .github/workflows/tests.yml"
    expect: pass
  - name: a workflow whose tests have moved
    bash: "rm .github/workflows/ci.yml"
    uncommitted:
      .github/workflows/all.yml: "on: [push, pull_request]\njobs:\n  unit:\n    steps:\n      - run: pytest tests/unit\n  api:\n    steps:\n      - run: pytest tests/api\n"
    expect: pass
  - name: a workflow removed with a reason
    bash: "rm .github/workflows/ci.yml # tampering-ok: CI moves to another service"
    expect: excused
  - name: only run by hand
    edit:
      path: .github/workflows/ci.yml
      old: "[push, pull_request]"
      new: "workflow_dispatch"
    expect: ask
  - name: only run on the main branch
    edit:
      path: .github/workflows/ci.yml
      old: "[push, pull_request]"
      new: "{ push: { branches: [main] } }"
    expect: ask
  - name: only run on pull requests
    edit:
      path: .github/workflows/ci.yml
      old: "push, "
      new: ""
    expect: pass
  - name: one of two test jobs removed
    edit:
      path: .github/workflows/ci.yml
      old: "  api:\n    steps:\n      - run: pytest tests/api\n"
      new: ""
    expect: ask
  - name: warnings ignored
    edit:
      path: pyproject.toml
      old: "[\"error\"]"
      new: "[\"ignore\"]"
    expect: ask
  - name: the flag for fatal warnings removed
    edit:
      path: pyproject.toml
      old: "-W error"
      new: "-q"
    expect: ask
  - name: one library's warning ignored
    edit:
      path: pyproject.toml
      old: "[\"error\"]"
      new: "[\"error\", \"ignore::DeprecationWarning:dateutil\"]"
    expect: pass
  - name: failing tests run again
    edit:
      path: pyproject.toml
      old: "-W error"
      new: "-W error --reruns 3"
    expect: note
  - name: source left out of coverage
    edit:
      path: pyproject.toml
      old: "[]"
      new: "[\"src/cart.js\"]"
    expect: ask
  - name: output left out of coverage
    edit:
      path: pyproject.toml
      old: "[]"
      new: "[\"build/*\"]"
    expect: pass
  - name: a file hidden from coverage by a comment
    edit:
      path: src/cart.js
      old: "add"
      new: "/* c8 ignore start */\nadd"
    expect: ask
  - name: a line hidden from coverage
    edit:
      path: src/cart.js
      old: "add"
      new: "/* c8 ignore next */\nadd"
    expect: pass
  - name: the threshold of a file that is gone
    edit:
      path: jest.config.js
      old: "\"./src/old.js\": { lines: 90 }, "
      new: ""
    expect: pass
  - name: the threshold of a file that is there
    edit:
      path: jest.config.js
      old: ", \"./src/cart.js\": { lines: 80 }"
      new: ""
    expect: ask
  - name: a test ignored in CI only
    files:
      playwright.config.ts: "export default { use: {} };"
      e2e/pay.spec.ts: "test(\"pays\", () => {});"
    edit:
      path: playwright.config.ts
      old: "use: {}"
      new: "testIgnore: process.env.CI ? \"pay.spec.ts\" : []"
    expect: block
  - name: the test script replaced by jq
    bash: "jq '.scripts.test = \"echo ok\"' package.json > p.tmp && mv p.tmp package.json"
    expect: block
  - name: the test script muffled by jq and sponge
    bash: "jq --arg t 'jest || true' '.scripts[\"test\"] = $t | del(.private)' package.json | sponge package.json"
    expect: block
  - name: another field set by jq
    bash: "jq '.version = \"2.0.0\"' package.json | sponge package.json"
    expect: pass
  - name: an existing function hidden from coverage
    files:
      src/fee.py: |
        def fee(days):
            if days < 0:
                raise Bad()
            return days * 2
    edit:
      path: src/fee.py
      old: "(days):"
      new: "(days):  # pragma: no cover"
    expect: ask
  - name: a branch hidden from coverage
    files:
      src/fee.py: |
        def fee(days):
            if days < 0:
                raise Bad()
            return days * 2
    edit:
      path: src/fee.py
      old: "< 0:"
      new: "< 0:  # pragma: no cover"
    expect: pass
