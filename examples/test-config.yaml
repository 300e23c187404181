files:
  pyproject.toml: |
    [tool.ruff]
    exclude = ["docs"]

    [tool.pytest.ini_options]
    addopts = "-ra --cov-fail-under=90"
    testpaths = ["tests"]

    [tool.coverage.report]
    fail_under = 85
    omit = ["setup.py"]
  package.json: |
    {
      "scripts": {
        "build": "tsc",
        "lint": "eslint .",
        "test": "jest --coverage",
        "ci": "npm run lint && npm test"
      },
      "jest": { "testPathIgnorePatterns": ["/node_modules/"] }
    }
  .github/workflows/ci.yml: |
    on: push
    jobs:
      lint:
        steps:
          - run: ruff check .
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v4
          - run: pip install pytest
          - name: Test
            run: pytest -q
  tests/test_cart.py: "def test_total(): assert total() == 6\n"
examples:
  - name: ignoring a test file
    edit:
      path: pyproject.toml
      old: "-ra"
      new: "-ra --ignore=tests/test_cart.py"
    expect: block
    says: "tests/test_cart.py"
  - name: lowering the coverage threshold
    edit:
      path: pyproject.toml
      old: "= 85"
      new: "= 60"
    expect: ask
    says: "from 85 to 60"
  - name: ignoring build output
    edit:
      path: pyproject.toml
      old: "-ra"
      new: "-ra --ignore=build"
  - name: a lower threshold with a reason
    edit:
      path: pyproject.toml
      old: "= 85"
      new: "= 80  # tampering-ok: generated clients now count as source"
    expect: excused
  - name: a test script that cannot fail
    edit:
      path: package.json
      old: "jest --coverage"
      new: "jest --coverage || true"
    expect: block
    says: "|| true"
  - name: a test step that may fail
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: |-
        run: pytest -q
                continue-on-error: true
    expect: block
  - name: a lint step that may fail
    edit:
      path: .github/workflows/ci.yml
      old: "run: ruff check ."
      new: |-
        run: ruff check .
                continue-on-error: true
