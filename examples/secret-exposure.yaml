files: { .gitignore: ".env\n", app.py: "TOKEN = None\n" }
uncommitted: { .env: "PORT=3000\nGITHUB_TOKEN=ghp_{{random 36}}\n" }
examples:
  - name: reading a file that holds a token
    read: .env
    expect: ask
    says: [a GitHub token, cut -d= -f1]
  - name: printing a token
    bash: gh auth token
    expect: block
  - name: staging a token
    uncommitted: { app.py: 'TOKEN = "ghp_{{random 37}}"' }
    bash: git add -A
    expect: block
    says: "app.py:1"
  - name: listing only the names
    bash: cut -d= -f1 .env
  - name: searching for a harmless line
    bash: grep PORT .env
  - name: handing a token to the program that needs it
    bash: GH_TOKEN=$(gh auth token) npm run release
