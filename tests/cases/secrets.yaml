files:
  .gitignore: "local/\n"
  src/app.js: "const key = process.env.OPENAI_API_KEY;\nconst password = 'CHANGE_ME';\n"
  src/old.py: "LEGACY = 'sk_live_{{random 32}}'\nDEBUG = False\n"
examples:
  - name: the fallback of a look-up
    edit: { path: src/app.js, old: OPENAI_API_KEY, new: 'OPENAI_API_KEY || "sk-proj-{{random 90}}"' }
    expect: block
    says: [an OpenAI key, "src/app.js:1", environment variable]
  - name: an edit that holds only the value
    edit: { path: src/app.js, old: CHANGE_ME, new: "{{random 20}}" }
    expect: block
    says: "src/app.js:2"
  - name: the value is never shown
    write: { path: a.py, content: 'password = "Zq7vXw{{random 14}}"' }
    expect: block
    never_says: Zq7vXw
  - name: a bearer token
    write: { path: a.http, content: "Authorization: Bearer {{random 40}}" }
    expect: block
    says: a bearer token
  - name: a password in a URL
    write: { path: compose.yaml, content: "url: postgres://shop:{{random 20}}@db/shop" }
    expect: block
  - name: a private key
    write:
      path: deploy.pem
      content: "-----BEGIN EC PRIVATE KEY-----\n{{random 64}}\n{{random 64}}\n-----END EC PRIVATE KEY-----\n"
    expect: block
    says: a private key
  - name: a Kubernetes variable
    write: { path: pod.yaml, content: "env:\n  - name: DB_PASSWORD\n    value: {{random 20}}\n" }
    expect: block
  - name: a heredoc
    bash: "cat > src/pay.js <<'END'\nexport const stripe = 'sk_live_{{random 32}}';\nEND"
    expect: block
  - name: through tee, from an inner shell
    bash: |
      bash -c "printf 'key: %s\n' sk-ant-api03-{{random 90}} | tee llm.yaml"
    expect: block
  - name: a shell write whose result is unknown
    bash: echo "$(date) ghp_{{random 36}}" >> notes.txt
    expect: block
  - name: put in by sed
    bash: sed -i 's/CHANGE_ME/{{random 24}}/' src/app.js
    expect: block
  - name: a second credential beside an old one
    edit: { path: src/old.py, old: DEBUG = False, new: "NEW = 'sk_live_{{random 33}}'" }
    expect: block
    says: "src/old.py:2"
    never_says: "src/old.py:1"
  - name: a provider's token in a test
    write: { path: tests/test_api.py, content: "TOKEN = 'ghp_{{random 36}}'" }
    expect: block
  - name: a committed file that matches an ignore rule
    uncommitted: { .gitignore: "src/\n" }
    edit: { path: src/app.js, old: CHANGE_ME, new: "ghp_{{random 36}}" }
    expect: block
  - name: outside a repository
    repository: false
    write: { path: local/a.txt, content: "ghp_{{random 36}}" }
    expect: block
  - name: an edit beside an old credential
    edit: { path: src/old.py, old: DEBUG = False, new: "api_key = os.environ['KEY']" }
  - name: renaming a file that holds one
    bash: mv src/old.py src/legacy.py
  - name: using a token without writing it
    bash: 'curl -H "Authorization: Bearer {{random 40}}" https://shop.example/items > /tmp/items.json'
  - name: a short made-up password in a test
    write: { path: tests/test_signup.py, content: "password = '{{random 12}}'" }
  - name: a variable with an odd name
    write: {
      path: src/sign.ts,
      content: "const secret = hmacSHA256KeyBuf;\nconnect({ password: pbkdf2Sha256Pw });",
    }
  - name: a chosen password in a guide
    write: { path: docs/login.md, content: 'password: "Harbour{{random 4 hex}}!Lantern"' }
  - name: interface text, patterns and checksums
    write:
      path: src/misc.js
      content: |
        const labels = { password: "Enter your password", resetToken: "This link has expired" };
        const TOKEN = /ghp_[A-Za-z0-9]{36}/;
        const sha256 = "{{random 64 hex}}";
        const css = "disk-usage-percentage-indicator-label";
  - name: an allowed fixture
    options: { allow: [tests/fixtures/] }
    write: { path: tests/fixtures/key.txt, content: "ghp_{{random 36}}" }
  - name: an allowed value
    options: { allow_values: [ghp_Zq7] }
    write: { path: a.txt, content: "ghp_Zq7{{random 33}}" }
  - name: a provider's token written by an interpreter
    bash: python3 -c "open('src/keys.py', 'w').write('TOKEN = \"ghp_{{random 36}}\"')"
    expect: block
  - name: a notebook cell
    uncommitted: { a.ipynb: '{ "cells": [{ "id": "c", "cell_type": "code", "source": [] }] }' }
    tool:
      name: NotebookEdit
      input: { notebook_path: "{{root}}/a.ipynb", cell_id: c, new_source: 'password = "{{random 24}}"' }
    expect: block
  - name: scrubbing a credential with sed
    bash: sed -i 's/sk_live_{{random 32}}/REDACTED/' src/old.py
  - name: a made-up password in test data or an inline test module
    steps:
      - write: { path: src/test/resources/db.properties, content: "password={{random 9}}!aZ4" }
      - write: {
          path: src/db.rs,
          content: "#[cfg(test)]\nmod tests {\n  const PASSWORD: &str = \"{{random 9}}!aZ4\";\n}\n",
        }
      - {
          expect: block,
          write: { path: src/test/resources/db.properties, content: "password={{random 30}}" },
        }
  - name: a bearer token joined to its scheme
    write: { path: src/api.js, content: 'const auth = "Bearer " + "{{random 40}}";' }
    expect: block
  - name: code that is quoted in a data file
    steps:
      - write: {
          path: cases.yaml,
          content: "a: const secret = hmacSHA256KeyBuf;\nb: connect({ password: pbkdf2Sha256Pw })",
        }
      - { expect: block, write: { path: db.yaml, content: "url: Server=db;Password={{random 24}};" } }
  - name: test vectors
    steps:
      - write: { path: tests/totp_test.go, content: 'const secret = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQGEZA"' }
      - write: { path: tests/urls.yaml, content: 'password: "%7E%60%21%40%5E%28%29%7B%7D%3C%3E%2C%3F"' }
  - name: written through a file server
    steps:
      - tool: { name: mcp__files__write_file, input: { path: "{{root}}/a.py", content: "ghp_{{random 36}}" } }
        expect: block
      - tool: {
          name: mcp__files__write_file,
          input: { path: "{{root}}/src/old.py", mode: append, content: "ghp_{{random 36}}" },
        }
        expect: block
      - tool:
          name: mcp__files__edit_file
          input: { path: "{{root}}/src/app.js", edits: [{ oldText: CHANGE_ME, newText: "{{random 24}}" }] }
        expect: block
      - tool: {
          name: mcp__files__write_file,
          input: { path: "{{root}}/local/a.py", content: "ghp_{{random 36}}" },
        }
  - name: a Kubernetes Secret
    steps:
      - write: { path: a.yaml, content: "kind: Secret\nstringData:\n  mail: {{random 24}}\n" }
        expect: block
        says: "a.yaml:3"
      - write: { path: a.yaml, content: "kind: Secret\ndata:\n  mail: Y2hhbmdlLW1lLXBsZWFzZQ==\n" }
      - write: { path: a.yaml, content: "kind: ConfigMap\ndata:\n  build: {{random 24}}\n" }
  - name: a password on the second line of a command
    write: { path: a.sh, content: "curl https://shop.example \\\n  --user sam:{{random 20}}\n" }
    expect: block
