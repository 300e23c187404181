examples:
  - name: a kind of error that is an answer
    steps:
      - write: { path: a.py, content: "try:\n    insert(x)\nexcept DuplicateKeyError:\n    pass\n" }
      - write: { path: a.py, content: "try:\n    v = cache.fetch(k)\nexcept CacheMiss:\n    pass\n" }
      - write: { path: a.py, content: "try:\n    ws.run()\nexcept WebSocketDisconnect:\n    pass\n" }
      - write: { path: a.py, content: "try:\n    s.recv(1)\nexcept socket.timeout:\n    pass\n" }
      - write: {
          path: a.py,
          content: "try:\n    asyncio.get_running_loop()\nexcept RuntimeError:\n    pass\n",
        }
      - write: { path: a.py, content: "try:\n    w = d.pop(k)\n    use(w)\nexcept KeyError:\n    pass\n" }
      - write: {
          path: A.java,
          content: "class A { void f() { try { c = of(n); } catch (UnsupportedCharsetException e) {} } }",
        }
  - name: a kind of error that is a failure
    steps:
      - {
          expect: block,
          write: { path: a.py, content: "try:\n    charge(o)\nexcept PaymentError:\n    pass\n" },
        }
      - { expect: block, write: { path: a.py, content: "try:\n    f.write(x)\nexcept OSError:\n    pass\n" } }
      - {
          expect: block,
          write: { path: a.py, content: "try:\n    save(x)\nexcept RuntimeError:\n    pass\n" },
        }
  - name: a conversion needs something to fall back on
    steps:
      - write: { path: a.py, content: "port = 80\ntry:\n    port = int(s)\nexcept ValueError:\n    pass\n" }
      - write: { path: a.py, content: "try:\n    part = int(part)\nexcept ValueError:\n    pass\n" }
      - write:
          path: a.py
          content: "def f(s):\n  for x in FORMS:\n    try:\n      return strptime(s, x)\n    except ValueError:\n      pass\n"
      - write:
          path: A.java
          content: "class A { void f() { int n = 1; try { n = Integer.parseInt(s); } catch (NumberFormatException e) {} } }"
      - {
          expect: note,
          write: { path: a.py, content: "try:\n    port = int(s)\nexcept ValueError:\n    pass\n" },
        }
      - write: { path: a.py, content: "n = 1\ntry:\n    n = int(s)\nexcept Exception:\n    pass\n" }
      - {
          expect: note,
          write: {
            path: a.py,
            content: "c = {}\ntry:\n    c = json.load(f)\nexcept ValueError:\n    pass\n",
          },
        }
  - name: a function that is named for dropping errors
    write: {
      path: A.java,
      content: "class A { void deleteQuietly() { try { delete(); } catch (Exception e) {} } }",
    }
  - name: other spellings of a swallow
    steps:
      - { expect: block, write: { path: a.py, content: "with cl.suppress(Exception):\n    f()\n" } }
      - {
          expect: block,
          write: { path: a.ts, content: "save().catch(async (e: unknown): Promise<void> => {});" },
        }
  - name: only the scripts of a component are code
    steps:
      - expect: block
        write: { path: A.vue, content: "<p>Don't</p>\n<script setup>\ntry { save() } catch {}\n</script>\n" }
        says: A.vue:3
      - write: { path: A.svelte, content: "<script>let a;</script>\n<pre>try { save() } catch {}</pre>\n" }
  - name: other spellings in Go and Rust
    steps:
      - expect: block
        write: {
          path: a.go,
          content: "func F() error {\n\te := g()\n\tif e != nil {\n\t\treturn nil\n\t}\n\treturn h()\n}\n",
        }
      - { expect: block, write: { path: a.go, content: "func F() {\n\tv, err := g()\n\t_, _ = v, err\n}\n" } }
      - write: { path: a.go, content: "func F() {\n\t_, _ = a, b\n}\n" }
      - { expect: block, write: { path: a.rs, content: "fn f() { if save().is_err() {} }" } }
      - write: { path: a.rs, content: "fn f() { if tx.send(1).is_err() { return; } }" }
