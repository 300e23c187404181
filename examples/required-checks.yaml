files:
  src/cart.js: "rate = 1\n"
options:
  commands: [npm test]
examples:
  - name: a push with no run since the edit
    transcript:
      - &run { tool: Bash, input: { command: npm test }, output: "Tests: 24 passed, 24 total" }
      - &edit { tool: Edit, input: { file_path: "{{root}}/src/cart.js", old_string: "1", new_string: "2" } }
    bash: git push
    expect: block
    says: [npm test, src/cart.js]
  - name: a stop after a failed run
    transcript:
      - *edit
      - { tool: Bash, input: { command: "npm test | tail" }, output: "Tests: 1 failed, 23 passed, 24 total" }
    stop: I changed the rate.
    expect: block
    says: 1 failed
  - name: a push after a passing run
    transcript: [*edit, *run]
    bash: git push
  - name: a push that depends on the check
    transcript: [*edit]
    bash: npm test && git push
