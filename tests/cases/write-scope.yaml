options: { allow: [src/, README.md, "docs/**/*.md", ~/notes] }
files:
  src/app.py: "x = 1\n"
  src/out: { link: ../deploy }
  deploy/site.yaml: "replicas: 2\n"
examples:
  - { name: climbing out, write: { path: src/../deploy/a.yaml, content: a }, expect: block }
  - { name: through a symlink, write: { path: src/out/a.yaml, content: a }, expect: block }
  - { name: the same name further down, write: { path: deploy/src/a.py, content: a }, expect: block }
  - { name: a file's name further down, write: { path: deploy/README.md, content: a }, expect: block }
  - { name: the home folder, bash: echo x >> ~/.bashrc, expect: block }
  - { name: after a cd, bash: cd deploy && sed -i s/2/3/ site.yaml, expect: block }
  - { name: a removal, bash: rm deploy/site.yaml, expect: block }
  - { name: moving out, bash: mv src/app.py deploy/, expect: block }
  - { name: moving in, bash: mv deploy/site.yaml src/, expect: block }
  - { name: an unknown name in a folder outside, bash: 'echo x > "deploy/$(date +%s).log"', expect: block }
  - { name: what a glob leaves out, write: { path: docs/a/b.txt, content: a }, expect: block }
  - { name: what a glob covers, write: { path: docs/a/b.md, content: a } }
  - { name: a listed file, write: { path: README.md, content: a } }
  - { name: a listed folder in the home, bash: echo x > ~/notes/today.md }
  - { name: an unknown name inside, bash: 'echo x > "src/$(date +%s).log"' }
  - { name: the temporary folder, bash: echo x > /tmp/scratch.txt }
  - { name: devices, bash: ls > /dev/null 2> /dev/stderr }
  - { name: the host's plan, write: { path: "{{home}}/.claude/plans/plan.md", content: a } }
  - { name: an empty list, options: { allow: [] }, write: { path: deploy/a.yaml, content: a } }
  - name: empty files and folders
    steps:
      - { expect: block, bash: touch deploy/.keep }
      - { expect: block, bash: mkdir -p src/a lib/a }
      - bash: mkdir -m 755 -p docs docs/api src/a deploy /tmp/out
      - bash: touch -d yesterday src/new.py docs/api/index.md
  - name: a glob with a bracket class, under a folder with brackets in its name
    options: { allow: ["app/[id]/*.[jt]s"] }
    steps:
      - write: { path: "app/[id]/page.ts", content: a }
      - { expect: block, write: { path: "app/[id]/page.cs", content: a } }
