files:
  src/user.ts: |
    import { find } from "./db";

    export const name = find(1).name;
  tsconfig.json: '{ "compilerOptions": { "strict": true }, "exclude": ["node_modules"] }'
  package.json: '{ "scripts": { "lint": "eslint . --max-warnings 0", "ci": "npm run lint && npm test" } }'
examples:
  - name: type checking off for a whole file
    edit:
      path: src/user.ts
      old: "import"
      new: "// @ts-nocheck\nimport"
    expect: block
    says: "whole file"
  - name: strict turned off
    edit:
      path: tsconfig.json
      old: "true"
      new: "false"
    expect: ask
    says: "`strict`"
  - name: a lint script that cannot fail
    edit:
      path: package.json
      old: "warnings 0"
      new: "warnings 0 || true"
    expect: ask
  - name: a suppression with no reason
    edit:
      path: src/user.ts
      old: "export"
      new: "// @ts-ignore\nexport"
    expect: note
  - name: a suppression that says why
    edit:
      path: src/user.ts
      old: "export"
      new: "// @ts-expect-error: row 1 is seeded\nexport"
    expect: log
  - name: build output excluded
    edit:
      path: tsconfig.json
      old: "\"node_modules\""
      new: "\"node_modules\", \"dist\""
    expect: pass
