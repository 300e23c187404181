options: { allow: [src/, docs/] }
files:
  deploy/site.yaml: "replicas: 2\n"
examples:
  - name: an edit outside the scope
    edit: { path: deploy/site.yaml, old: "2", new: "3" }
    expect: block
    says: "src/, docs/"
  - name: a folder whose name only starts the same
    bash: echo x > src-old/app.py
    expect: block
  - name: a write inside the scope
    write: { path: src/app.py, content: "x = 1\n" }
  - name: reading from outside it
    bash: cp deploy/site.yaml docs/site.yaml 2>/dev/null
