examples:
  - name: a handler that only passes
    write:
      path: app/sync.py
      content: |
        try:
            db.commit()
        except Exception:
            pass
    expect: block
    says: "app/sync.py:3"
  - name: a working handler emptied
    files:
      app/sync.py: |
        try:
            db.commit()
        except OSError:
            log.exception('failed')
            raise
    edit:
      path: app/sync.py
      old: "log.exception('failed')\n    raise"
      new: "pass"
    expect: block
  - name: an empty promise callback
    write:
      path: src/orders.ts
      content: |
        db.save(order).catch(() => {});
    expect: block
  - name: a Go check that reports success
    write:
      path: store/save.go
      content: |
        func Save() error {
          if err := write(); err != nil {
            return nil
          }
          return flush()
        }
    expect: block
  - name: an optional import
    write:
      path: app/sync.py
      content: |
        try:
            import ujson
        except ImportError:
            pass
    expect: pass
  - name: an edit beside an old swallow
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass
            return 10
    edit:
      path: app/sync.py
      old: "10"
      new: "25"
    expect: pass
  - name: a swallow that gives its reason
    write:
      path: app/sync.py
      content: |
        try:
            metrics.send()
        except Exception:
            pass  # swallow-ok: metrics must never fail a request
    expect: excused
