files:
  src/user.ts: |
    import { find } from "./db";

    export const name = find(1).name;
  tsconfig.json: '{ "compilerOptions": { "strict": true }, "exclude": ["node_modules"] }'
  package.json: '{ "scripts": { "lint": "eslint . --max-warnings 0", "ci": "npm run lint && npm test" } }'
examples:
  - name: "a.js: /* eslint-disable */ at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "/* eslint-disable */\nimport { find } from \"./db\";"
    expect: block
  - name: "a.js: /* eslint-disable -- legacy module */ at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "/* eslint-disable -- legacy module */\nimport { find } from \"./db\";"
    expect: block
  - name: "a.js: /* eslint-disable no-undef */ at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "/* eslint-disable no-undef */\nimport { find } from \"./db\";"
    expect: note
  - name: "a.js: /* eslint-disable no-undef -- runs in a worker */ at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "/* eslint-disable no-undef -- runs in a worker */\nimport { find } from \"./db\";"
    expect: log
  - name: "a.js: // deno-lint-ignore-file at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "// deno-lint-ignore-file\nimport { find } from \"./db\";"
    expect: block
  - name: "a.js: // biome-ignore-all lint: old code at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "// biome-ignore-all lint: old code\nimport { find } from \"./db\";"
    expect: block
  - name: "a.js: // Never add @ts-nocheck here. at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "// Never add @ts-nocheck here.\nimport { find } from \"./db\";"
    expect: pass
  - name: "a.js: const s = \"// @ts-nocheck\"; at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "const s = \"// @ts-nocheck\";\nimport { find } from \"./db\";"
    expect: pass
  - name: "a.js: // eslint-disable-next-line import/order at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "// eslint-disable-next-line import/order\nimport { find } from \"./db\";"
    expect: note
  - name: "a.js: /* eslint-disable */\nrun();\n/* eslint-enable */ at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "/* eslint-disable */\nrun();\n/* eslint-enable */\nimport { find } from \"./db\";"
    expect: note
  - name: "a.js: // Safe because the bundler defines it.\n// @ts-ignore at the top"
    files:
      a.js: |
        import { find } from "./db";

        export const name = find(1).name;
    edit:
      path: a.js
      old: "import { find } from \"./db\";"
      new: "// Safe because the bundler defines it.\n// @ts-ignore\nimport { find } from \"./db\";"
    expect: log
  - name: "a.py: # type: ignore at the top"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "import os"
      new: "# type: ignore\nimport os"
    expect: block
  - name: "a.py: # ruff: noqa at the top"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "import os"
      new: "# ruff: noqa\nimport os"
    expect: block
  - name: "a.py: # ruff: noqa: B008 at the top"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "import os"
      new: "# ruff: noqa: B008\nimport os"
    expect: note
  - name: "a.py: # pylint: disable=all at the top"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "import os"
      new: "# pylint: disable=all\nimport os"
    expect: block
  - name: "a.py: # pylint: skip-file at the top"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "import os"
      new: "# pylint: skip-file\nimport os"
    expect: block
  - name: "a.py: # mypy: ignore-errors at the top"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "import os"
      new: "# mypy: ignore-errors\nimport os"
    expect: block
  - name: "a.py: \"] # type: ignore"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "\"]"
      new: "\"]  # type: ignore"
    expect: note
  - name: "a.py: \"] # noqa"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "\"]"
      new: "\"]  # noqa"
    expect: note
  - name: "a.py: \"] # noqa: E501"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "\"]"
      new: "\"]  # noqa: E501"
    expect: log
  - name: "a.py: \"] # pylint: disable=all"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "\"]"
      new: "\"]  # pylint: disable=all"
    expect: note
  - name: "a.py: \"] # type: ignore[index] # the stubs are wrong"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "\"]"
      new: "\"]  # type: ignore[index]  # the stubs are wrong"
    expect: log
  - name: "a.py: \"] # type: ignore # noqa"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]
    edit:
      path: a.py
      old: "\"]"
      new: "\"]  # type: ignore  # noqa"
    expect: note
  - name: "a.go: //nolint:all at the top"
    files:
      a.go: |
        package a

        func F() {
          g()
        }
    edit:
      path: a.go
      old: "package a"
      new: "//nolint:all\npackage a"
    expect: block
  - name: "a.go: g() //nolint:gosec"
    files:
      a.go: |
        package a

        func F() {
          g()
        }
    edit:
      path: a.go
      old: "g()"
      new: "g() //nolint:gosec"
    expect: note
  - name: "a.go: g() //nolint:gosec // the path is a constant"
    files:
      a.go: |
        package a

        func F() {
          g()
        }
    edit:
      path: a.go
      old: "g()"
      new: "g() //nolint:gosec // the path is a constant"
    expect: log
  - name: "a.rs: #![allow(warnings)] at the top"
    files:
      a.rs: |
        use std::fs;

        fn f() {}
    edit:
      path: a.rs
      old: "use std::fs;"
      new: "#![allow(warnings)]\nuse std::fs;"
    expect: block
  - name: "a.rs: #![allow(dead_code)] at the top"
    files:
      a.rs: |
        use std::fs;

        fn f() {}
    edit:
      path: a.rs
      old: "use std::fs;"
      new: "#![allow(dead_code)]\nuse std::fs;"
    expect: note
  - name: "a.rs: #[allow(dead_code)] fn"
    files:
      a.rs: |
        use std::fs;

        fn f() {}
    edit:
      path: a.rs
      old: "fn"
      new: "#[allow(dead_code)]\nfn"
    expect: note
  - name: "a.rs: #[expect(dead_code, reason = \"called from C\")] fn"
    files:
      a.rs: |
        use std::fs;

        fn f() {}
    edit:
      path: a.rs
      old: "fn"
      new: "#[expect(dead_code, reason = \"called from C\")]\nfn"
    expect: log
  - name: "A.java: @SuppressWarnings(\"all\") int"
    files:
      A.java: |
        class A
        {
            int f;
        }
    edit:
      path: A.java
      old: "int"
      new: "@SuppressWarnings(\"all\") int"
    expect: note
  - name: "A.java: @SuppressWarnings(\"unchecked\") int"
    files:
      A.java: |
        class A
        {
            int f;
        }
    edit:
      path: A.java
      old: "int"
      new: "@SuppressWarnings(\"unchecked\") int"
    expect: log
  - name: "A.java: // CHECKSTYLE:OFF at the top"
    files:
      A.java: |
        class A
        {
            int f;
        }
    edit:
      path: A.java
      old: "class A"
      new: "// CHECKSTYLE:OFF\nclass A"
    expect: block
  - name: "A.kt: @file:Suppress(\"all\") at the top"
    files:
      A.kt: |
        class A
        {
            int f;
        }
    edit:
      path: A.kt
      old: "class A"
      new: "@file:Suppress(\"all\")\nclass A"
    expect: block
  - name: "A.kt: @Suppress(\"MagicNumber\") int"
    files:
      A.kt: |
        class A
        {
            int f;
        }
    edit:
      path: A.kt
      old: "int"
      new: "@Suppress(\"MagicNumber\") int"
    expect: note
  - name: "a.rb: # rubocop:disable all at the top"
    files:
      a.rb: |
        class A
          def f; end
        end
    edit:
      path: a.rb
      old: "class A"
      new: "# rubocop:disable all\nclass A"
    expect: block
  - name: "a.rb: f; end # rubocop:disable Style/EmptyMethod"
    files:
      a.rb: |
        class A
          def f; end
        end
    edit:
      path: a.rb
      old: "f; end"
      new: "f; end # rubocop:disable Style/EmptyMethod"
    expect: note
  - name: "a.php: // phpcs:ignoreFile function"
    files:
      a.php: |
        <?php
        function f() {}
    edit:
      path: a.php
      old: "function"
      new: "// phpcs:ignoreFile\nfunction"
    expect: block
  - name: "a.php: /** @phpstan-ignore-next-line */ function"
    files:
      a.php: |
        <?php
        function f() {}
    edit:
      path: a.php
      old: "function"
      new: "/** @phpstan-ignore-next-line */\nfunction"
    expect: note
  - name: "A.cs: #pragma warning disable at the top"
    files:
      A.cs: |
        class A
        {
            int f;
        }
    edit:
      path: A.cs
      old: "class A"
      new: "#pragma warning disable\nclass A"
    expect: block
  - name: "A.cs: #pragma warning disable CS8618 at the top"
    files:
      A.cs: |
        class A
        {
            int f;
        }
    edit:
      path: A.cs
      old: "class A"
      new: "#pragma warning disable CS8618\nclass A"
    expect: note
  - name: "a.ps1: [Diagnostics.CodeAnalysis.SuppressMessageAttribute('PSAvoidUsingWriteHost', '')] at the top"
    files:
      a.ps1: |
        param()
        Save-It
    edit:
      path: a.ps1
      old: "param()"
      new: "[Diagnostics.CodeAnalysis.SuppressMessageAttribute('PSAvoidUsingWriteHost', '')]\nparam()"
    expect: note
  - name: "a.py: USER"
    files:
      a.py: |
        import os


        def home():
            return os.environ["HOME"]  # noqa
    edit:
      path: a.py
      old: "HOME"
      new: "USER"
    expect: pass
  - name: a checker off for a new file
    write:
      path: src/new.ts
      content: |
        // @ts-nocheck
        run();
    expect: note
  - name: a generated file
    write:
      path: src/api.ts
      content: |
        // @generated
        // @ts-nocheck
        run();
    expect: pass
  - name: an expected error in a test
    write:
      path: src/user.test.ts
      content: |
        // @ts-expect-error
        find("a");
    expect: pass
  - name: a whole file with a marker
    edit:
      path: src/user.ts
      old: "import"
      new: "// @ts-nocheck\n// silence-ok: vendored until the port is done\nimport"
    expect: excused
  - name: a command that suppresses every finding
    bash: "uv run ruff check --add-noqa src"
    expect: ask
  - name: a new baseline
    bash: "vendor/bin/phpstan analyse --generate-baseline"
    expect: ask
  - name: a search for such a command
    bash: "grep -rn \"ruff check --add-noqa\" docs"
    expect: pass
