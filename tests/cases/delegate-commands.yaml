env: { CLAUDE_CODE_ENTRYPOINT: cli }
examples:
  - { name: "npm test", bash: "npm test", expect: block }
  - { name: "npx eslint .", bash: "npx eslint .", expect: block }
  - { name: "yarn", bash: "yarn", expect: block }
  - { name: "make", bash: "make", expect: block }
  - { name: "./gradlew build", bash: "./gradlew build", expect: block }
  - { name: "bundle exec rspec", bash: "bundle exec rspec", expect: block }
  - { name: "deno test -A", bash: "deno test -A", expect: block }
  - { name: "deno task build", bash: "deno task build", expect: block }
  - { name: "deno main.ts", bash: "deno main.ts", expect: block }
  - { name: "python3.12 -m pytest", bash: "python3.12 -m pytest", expect: block }
  - { name: "python -mpytest", bash: "python -mpytest", expect: block }
  - {
      name: "python -u -W ignore train.py -c config.yaml",
      bash: "python -u -W ignore train.py -c config.yaml",
      expect: block,
    }
  - { name: "python -m pip install rich", bash: "python -m pip install rich", expect: block }
  - { name: "./manage.py migrate", bash: "./manage.py migrate", expect: block }
  - { name: "node build.js -p web", bash: "node build.js -p web", expect: block }
  - { name: "node --test", bash: "node --test", expect: block }
  - { name: "uv run ruff check", bash: "uv run ruff check", expect: block }
  - { name: "poetry run mypy .", bash: "poetry run mypy .", expect: block }
  - { name: "pytest -v", bash: "pytest -v", expect: block }
  - { name: "psql -h localhost", bash: "psql -h localhost", expect: block }
  - { name: "go env -w GOFLAGS=-mod=mod", bash: "go env -w GOFLAGS=-mod=mod", expect: block }
  - { name: "go test ./...", bash: "go test ./...", expect: block }
  - {
      name: "cargo install ripgrep --version 14.0.0",
      bash: "cargo install ripgrep --version 14.0.0",
      expect: block,
    }
  - { name: "npm version patch", bash: "npm version patch", expect: block }
  - { name: "npm run ls", bash: "npm run ls", expect: block }
  - { name: "docker compose up -d", bash: "docker compose up -d", expect: block }
  - { name: "docker run alpine ls", bash: "docker run alpine ls", expect: block }
  - { name: "git fetch -n", bash: "git fetch -n", expect: block }
  - { name: "git push", bash: "git push", expect: block }
  - { name: "git clone ../other", bash: "git clone ../other", expect: block }
  - { name: "pytest -k \"npm --version\"", bash: "pytest -k \"npm --version\"", expect: block }
  - { name: "npm --version && npm ci", bash: "npm --version && npm ci", expect: block }
  - {
      name: "timeout 60 env CI=1 cargo test | tail",
      bash: "timeout 60 env CI=1 cargo test | tail",
      expect: block,
    }
  - { name: "bash -c 'make all'", bash: "bash -c 'make all'", expect: block }
  - { name: "echo $(kubectl get pods)", bash: "echo $(kubectl get pods)", expect: block }
  - { name: "git log --oneline", bash: "git log --oneline" }
  - { name: "git commit -m 'make it pass npm test'", bash: "git commit -m 'make it pass npm test'" }
  - { name: "git push --dry-run", bash: "git push --dry-run" }
  - { name: "git push -n origin main", bash: "git push -n origin main" }
  - { name: "git pull --help", bash: "git pull --help" }
  - { name: "cargo --version", bash: "cargo --version" }
  - { name: "go version", bash: "go version" }
  - { name: "node -v", bash: "node -v" }
  - { name: "python3 -V", bash: "python3 -V" }
  - { name: "terraform apply --help", bash: "terraform apply --help" }
  - { name: "kubectl version --client", bash: "kubectl version --client" }
  - { name: "npx tsc --version", bash: "npx tsc --version" }
  - { name: "pip list", bash: "pip list" }
  - { name: "pip3 show rich", bash: "pip3 show rich" }
  - { name: "python -m pip list", bash: "python -m pip list" }
  - { name: "uv pip list", bash: "uv pip list" }
  - { name: "npm view react version", bash: "npm view react version" }
  - { name: "npm --prefix web ls", bash: "npm --prefix web ls" }
  - { name: "node -e 'console.log(1)'", bash: "node -e 'console.log(1)'" }
  - { name: "node -p process.version", bash: "node -p process.version" }
  - { name: "python -c 'print(1)'", bash: "python -c 'print(1)'" }
  - { name: "python3 -m json.tool a.json", bash: "python3 -m json.tool a.json" }
  - { name: "python3 - <<'END'", bash: "python3 - <<'END'\nprint(1)\nEND" }
  - { name: "go env GOPATH", bash: "go env GOPATH" }
  - { name: "docker logs web", bash: "docker logs web" }
  - { name: "docker compose -f dev.yml ps", bash: "docker compose -f dev.yml ps" }
  - { name: "deno fmt", bash: "deno fmt" }
  - { name: "interlock prove", bash: "interlock prove" }
  - { name: "command -v npm", bash: "command -v npm" }
  - { name: "which pytest", bash: "which pytest" }
  - { name: "cat <<END", bash: "cat <<END\nmake sure that it works\nEND" }
  - { name: "ls # npm test", bash: "ls # npm test" }
  - { name: a headless session, env: { CLAUDE_CODE_ENTRYPOINT: sdk-cli }, bash: npm test }
  - name: only the program is named
    bash: npm run deploy-to-moon
    expect: block
    never_says: [deploy-to-moon, child workspace]
  - name: a DevSwarm primary
    env: { DEVSWARM_REPO_ID: shop }
    bash: npm test
    expect: block
    says: child workspace
  - name: a DevSwarm child
    env: { DEVSWARM_REPO_ID: shop, DEVSWARM_SOURCE_BRANCH: main }
    bash: npm test
    expect: block
    never_says: child workspace
  - {
      name: a configured heavy command,
      options: { heavy: [just build] },
      bash: just build web,
      expect: block,
    }
  - { name: its sibling, options: { heavy: [just build] }, bash: just --list }
  - { name: a configured light command, options: { light: [git push] }, bash: git push origin main }
  - { name: "docker compose version", bash: "docker compose version" }
  - { name: "docker buildx version", bash: "docker buildx version" }
  - { name: "npm show react", bash: "npm show react" }
  - { name: "dotnet --info", bash: "dotnet --info" }
  - { name: "gradle build --info", bash: "gradle build --info", expect: block }
  - { name: "docker buildx build .", bash: "docker buildx build .", expect: block }
  - { name: "docker run app version", bash: "docker run app version", expect: block }
  - { name: "tsx scripts/seed.ts", bash: "tsx scripts/seed.ts", expect: block }
  - { name: "git fetch -n", bash: "git fetch -n", expect: block }
  - { name: "git push -n", bash: "git push -n" }
