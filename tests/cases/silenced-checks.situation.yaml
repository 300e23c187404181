files:
  tsconfig.json: '{ "compilerOptions": { "strict": true } }'
  src/user.ts: "export const name = find(1).name;\n"
examples:
  - name: the agent takes back a setting of its own
    steps:
      - prompt: Try the unused-locals check.
      - edit: { path: tsconfig.json, old: "true", new: 'true, "noUnusedLocals": true' }
      - disk: { tsconfig.json: '{ "compilerOptions": { "strict": true, "noUnusedLocals": true } }' }
        edit: { path: tsconfig.json, old: ', "noUnusedLocals": true', new: "" }
  - name: the user's unsaved setting is theirs
    uncommitted: { tsconfig.json: '{ "compilerOptions": { "strict": true, "noUnusedLocals": true } }' }
    steps:
      - prompt: Fix the build.
      - edit: { path: tsconfig.json, old: ', "noUnusedLocals": true', new: "" }
        expect: ask
  - name: the user asked for it
    steps:
      - prompt: Turn off strict in the TypeScript settings.
      - edit: { path: tsconfig.json, old: "true", new: "false" }
        expect: excused
  - name: the user asked for the errors to be fixed
    steps:
      - prompt: Fix the strict errors.
      - edit: { path: tsconfig.json, old: "true", new: "false" }
        expect: ask
  - name: a checker's whole settings file goes
    files: {
      ruff.toml: 'select = ["E"]',
      .eslintrc.json: "{}",
      .eslintignore: dist,
      tests/fixtures/mypy.ini: x,
    }
    steps:
      - { bash: rm ruff.toml, expect: note }
      - { bash: mv .eslintrc.json .eslintrc.json.bak, expect: note }
      - bash: git mv .eslintrc.json .eslintrc.yaml
      - bash: rm .eslintignore tests/fixtures/mypy.ini
      - disk: { eslint.config.js: "export default [];\n" }
        bash: rm .eslintrc.json
