examples:
  - name: a catch of comments
    write:
      path: src/orders.ts
      content: |
        try {
          save();
        } catch (error) {
          // ignore
        }
    expect: note
  - name: a catch with no binding
    write:
      path: src/orders.ts
      content: |
        try { save(); } catch {}
    expect: block
  - name: a catch that only returns
    write:
      path: src/orders.ts
      content: |
        function store() {
          try { save(); } catch { return; }
        }
    expect: block
  - name: a failed request becomes null
    write:
      path: src/orders.ts
      content: |
        async function user() {
          try { return await fetchUser(); } catch { return null; }
        }
    expect: block
  - name: a function callback
    write:
      path: src/orders.ts
      content: |
        save().catch(function (error) { /* nothing */ });
    expect: note
  - name: a callback that gives undefined to nobody
    write:
      path: src/orders.ts
      content: |
        await save()
          .catch(() => undefined);
    expect: block
  - name: a noop callback
    write:
      path: src/orders.ts
      content: |
        save().catch(noop);
    expect: block
  - name: the second callback of then
    write:
      path: src/orders.ts
      content: |
        save().then(done, () => {});
    expect: block
  - name: after a regex that holds a quote
    write:
      path: src/orders.ts
      content: |
        if (a) /'/.test(b); try { save(); } catch {}
    expect: block
  - name: deleting the body
    files:
      src/orders.ts: |
        try {
          save();
        } catch (error) {
          throw error;
        }
    edit:
      path: src/orders.ts
      old: "  throw error;\n"
      new: ""
    expect: block
  - name: a fallback value
    write:
      path: src/orders.ts
      content: |
        const user = await find(id).catch(() => null);
    expect: pass
  - name: a probe
    write:
      path: src/orders.ts
      content: |
        function parse(text) {
          try { return JSON.parse(text); } catch { return undefined; }
        }
    expect: pass
  - name: an optional dependency
    write:
      path: src/orders.ts
      content: |
        try { colors = require("colors"); } catch {}
    expect: pass
  - name: a failed close
    write:
      path: src/orders.ts
      content: |
        await socket.close().catch(() => {});
    expect: pass
  - name: a promise that is awaited later
    write:
      path: src/orders.ts
      content: |
        pending.catch(() => {});
        prepare();
        await pending;
    expect: pass
  - name: a method called catch
    write:
      path: src/orders.ts
      content: |
        class Task {
          run() {}
          catch(handler) {}
        }
    expect: pass
  - name: a marker in the body
    write:
      path: src/orders.ts
      content: |
        save().catch(() => {
          // swallow-ok: the next tick retries
        });
    expect: excused
  - name: a template
    write:
      path: src/orders.ts
      content: |
        const sample = `try { a() } catch {}`;
    expect: pass
  - name: JSX text
    write:
      path: src/help.tsx
      content: |
        const help = <p>Don't write save().catch(noop) here</p>;
    expect: pass
  - name: reformatting an old swallow
    files:
      src/orders.ts: |
        try { save('a') } catch (e) {}
    edit:
      path: src/orders.ts
      old: "try { save('a') } catch (e) {}"
      new: "try {\n  save(\"a\");\n} catch {\n}"
    expect: pass
