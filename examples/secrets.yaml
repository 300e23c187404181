files:
  .gitignore: "local/\n"
  src/settings.py: "DB_PASSWORD = None\n"
examples:
  - name: a provider's token in source
    write: { path: src/release.ts, content: 'const token = "ghp_{{random 36}}";' }
    expect: block
    says: [a GitHub token, "src/release.ts:1", ghp_****]
  - name: a random password
    edit: { path: src/settings.py, old: None, new: '"{{random 24}}"' }
    expect: block
    says: a password
  - name: a key written by the shell
    bash: echo "AWS_KEY = 'AKIA{{random 16 upper}}'" >> src/settings.py
    expect: block
  - name: reading it from the environment
    edit: { path: src/settings.py, old: None, new: 'os.environ["DB_PASSWORD"]' }
  - name: a placeholder in a guide
    write: { path: docs/setup.md, content: Set GITHUB_TOKEN=ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx. }
  - name: a key in a file that git ignores
    write: { path: local/keys.json, content: '{ "github": "ghp_{{random 36}}" }' }
