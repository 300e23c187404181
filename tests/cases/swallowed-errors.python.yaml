examples:
  - name: a bare except on one line
    write:
      path: app/sync.py
      content: |
        try: save()
        except: ...
    expect: block
  - name: a named error that is a real failure
    write:
      path: app/sync.py
      content: |
        try:
            save()
        except (OSError, ValueError) as error:
            pass
    expect: block
  - name: a docstring changes nothing
    write:
      path: app/sync.py
      content: |
        try:
            save()
        except Exception:
            """Nothing to do."""
            pass
    expect: block
  - name: a body of comments
    write:
      path: app/sync.py
      content: |
        try:
            save()
        except Exception:
            # nothing to do
    expect: note
  - name: an exception group
    write:
      path: app/sync.py
      content: |
        try:
            save()
        except* Exception:
            pass
    expect: block
  - name: a catch-all that continues
    write:
      path: app/sync.py
      content: |
        for row in rows:
            try:
                send(row)
            except Exception:
                continue
    expect: block
  - name: a catch-all that returns nothing
    write:
      path: app/sync.py
      content: |
        def load():
            try:
                return read()
            except Exception:
                return None
    expect: block
  - name: suppressing everything
    write:
      path: app/sync.py
      content: |
        with contextlib.suppress(Exception):
            save()
    expect: block
  - name: an idiom mixed with a catch-all
    write:
      path: app/sync.py
      content: |
        try:
            import ujson
        except (ImportError, Exception):
            pass
    expect: block
  - name: a missing key around work that looks nothing up
    write:
      path: app/sync.py
      content: |
        try:
            row = build(key)
            save(row)
        except KeyError:
            pass
    expect: block
  - name: a marker with no reason
    write:
      path: app/sync.py
      content: |
        try:
            save()
        except Exception:
            pass  # swallow-ok:
    expect: block
    says: "needs a real reason"
  - name: a marker in a string
    write:
      path: app/sync.py
      content: |
        try:
            save()
        except Exception:
            "# swallow-ok: not a real comment"
    expect: block
  - name: a marker covers one handler
    write:
      path: app/sync.py
      content: |
        try:
            a()
        except Exception:
            pass  # swallow-ok: only a hint
        try:
            b()
        except Exception:
            pass
    expect: block
    says: "sync.py:7"
  - name: a marker after the handler
    write:
      path: app/sync.py
      content: |
        try:
            a()
        except Exception:
            pass
        # swallow-ok: about what follows
        b()
    expect: block
  - name: deleting all but the pass
    files:
      app/sync.py: |
        try:
            save()
        except OSError:
            log.error('failed')
            # one
            # two
            # three
            # four
            # five
            pass
    edit:
      path: app/sync.py
      old: "    log.error('failed')\n"
      new: ""
    expect: block
  - name: an idiom where the error was raised
    files:
      app/sync.py: |
        try:
            read()
        except FileNotFoundError:
            raise ConfigError()
    edit:
      path: app/sync.py
      old: "raise ConfigError()"
      new: "pass"
    expect: block
    says: "reported before"
  - name: a narrow answer replaced by pass
    files:
      app/sync.py: |
        def load():
            try:
                read()
            except OSError:
                return None
    edit:
      path: app/sync.py
      old: "return None"
      new: "pass"
    expect: block
  - name: widening an idiom
    files:
      app/sync.py: |
        try:
            os.remove(p)
        except FileNotFoundError:
            pass
    edit:
      path: app/sync.py
      old: "FileNotFoundError"
      new: "Exception"
    expect: block
  - name: a second swallow in the same function
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass
            save()
    edit:
      path: app/sync.py
      old: "    save()"
      new: "    try:\n        save()\n    except Exception:\n        pass\n"
    expect: block
  - name: one swallow traded for another
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass
        def store():
            save()
    write:
      path: app/sync.py
      content: |
        def warm():
            cache.load()
        def store():
            try:
                save()
            except Exception:
                pass
    expect: block
  - name: a file whose string is never closed
    files:
      app/sync.py: |
        """Sync.
        save()
    edit:
      path: app/sync.py
      old: "save()"
      new: "try:\n    save()\nexcept Exception:\n    pass"
    expect: block
  - name: a shell append
    files:
      app/sync.py: |
        import db
    bash: |
      cat >> app/sync.py <<'EOF'
      try:
          db.save()
      except:
          pass
      EOF
    expect: block
  - name: a notebook cell
    files:
      study.ipynb: "{\"cells\": [{\"id\": \"a\", \"cell_type\": \"code\", \"source\": [\"x = 1\\n\"], \"metadata\": {}, \"outputs\": []}], \"metadata\": {}, \"nbformat\": 4, \"nbformat_minor\": 5}"
    tool:
      name: NotebookEdit
      input:
        notebook_path: "{{root}}/study.ipynb"
        cell_id: "a"
        new_source: |
          try:
              fit()
          except:
              pass
    expect: block
  - name: a script at the root
    write:
      path: deploy.py
      content: |
        try:
            push()
        except:
            pass
    expect: block
  - name: a file that is already gone
    write:
      path: app/sync.py
      content: |
        try:
            os.remove(path)
        except FileNotFoundError:
            pass
    expect: pass
  - name: a cancelled task
    write:
      path: app/sync.py
      content: |
        task.cancel()
        try:
            await task
        except asyncio.CancelledError:
            pass
    expect: pass
  - name: an interrupt
    write:
      path: app/sync.py
      content: |
        try:
            serve()
        except KeyboardInterrupt:
            pass
    expect: pass
  - name: a cache miss
    write:
      path: app/sync.py
      content: |
        try:
            del cache[key]
        except KeyError:
            pass
    expect: pass
  - name: one kind singled out
    write:
      path: app/sync.py
      content: |
        try:
            send()
        except Duplicate:
            pass
        except Exception:
            log.exception('failed')
            raise
    expect: pass
  - name: a first way and then a second
    write:
      path: app/sync.py
      content: |
        def number():
            try:
                return int(text)
            except ValueError:
                pass
            return float(text)
    expect: pass
  - name: a predicate
    write:
      path: app/sync.py
      content: |
        def valid():
            try:
                parse()
                return True
            except Exception:
                return False
    expect: pass
  - name: a predicate that falls through
    write:
      path: app/sync.py
      content: |
        def valid():
            try:
                parse()
                return True
            except Exception:
                pass
            return False
    expect: pass
  - name: a narrow handler that continues
    write:
      path: app/sync.py
      content: |
        for row in rows:
            try:
                total += int(row)
            except ValueError:
                continue
    expect: pass
  - name: a swallow in a string
    write:
      path: app/sync.py
      content: |
        EXAMPLE = """
        try:
            a()
        except:
            pass
        """
    expect: pass
  - name: a marker on the head
    write:
      path: app/sync.py
      content: |
        try:
            a()
        except Exception:  # swallow-ok: only a hint
            pass
    expect: excused
  - name: a marker below the pass
    write:
      path: app/sync.py
      content: |
        try:
            a()
        except Exception:
            pass
            # swallow-ok: only a hint
        b()
    expect: excused
  - name: an old swallow re-indented into a class
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass
    write:
      path: app/sync.py
      content: |
        class Cache:
            def warm():
                try:
                    cache.load()
                except Exception:
                    pass
    expect: pass
  - name: an old swallow around edited code
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass
    edit:
      path: app/sync.py
      old: "cache.load()"
      new: "cache.load(fast=True)"
    expect: pass
  - name: an old swallow renamed and edited
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass
    write:
      path: app/sync.py
      content: |
        def heat():
            try:
                cache.load(now)
            except Exception:
                pass
    expect: pass
  - name: an old swallow narrowed
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass
    edit:
      path: app/sync.py
      old: "Exception"
      new: "OSError"
    expect: pass
  - name: a copied file
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass
    bash: "cp app/sync.py app/sync_v2.py"
    expect: pass
  - name: a test file
    write:
      path: tests/test_sync.py
      content: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass
    expect: pass
  - name: a vendored file
    write:
      path: vendor/lib/sync.py
      content: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass
    expect: pass
  - name: a generated file
    write:
      path: app/sync.py
      content: |
        # Generated by protoc. DO NOT EDIT.
        def warm():
            try:
                cache.load()
            except Exception:
                pass
    expect: pass
  - name: a comment that puts work off
    write:
      path: app/sync.py
      content: |
        limit = 5  # good enough for now
    expect: pass
  - name: an excuse comment under strict
    options: { strict: true }
    write:
      path: app/sync.py
      content: |
        limit = 5  # TODO: read the setting
    expect: block
  - name: an old excuse comment
    files:
      app/sync.py: |
        limit = 5  # TODO: read the setting
    edit:
      path: app/sync.py
      old: "5"
      new: "6"
    expect: pass
  - name: an excuse in a string
    write:
      path: app/sync.py
      content: |
        status = "TODO"
    expect: pass
  - name: "neighbourhood: the second sibling"
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass

        def a():
            return 'a'

        def b():
            return 'b'

        def c():
            return 'c'
    options: { neighbourhood: true }
    edit:
      path: app/sync.py
      old: "'b'"
      new: "'B'"
    expect: block
    says: "older swallow"
  - name: "neighbourhood: the third sibling"
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass

        def a():
            return 'a'

        def b():
            return 'b'

        def c():
            return 'c'
    options: { neighbourhood: true }
    edit:
      path: app/sync.py
      old: "'c'"
      new: "'C'"
    expect: pass
  - name: "neighbourhood: an edit outside any function"
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass

        def a():
            return 'a'

        def b():
            return 'b'

        def c():
            return 'c'
        LIMIT = 1
    options: { neighbourhood: true }
    edit:
      path: app/sync.py
      old: "= 1"
      new: "= 2"
    expect: block
  - name: "neighbourhood: a whole file written"
    files:
      app/sync.py: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass

        def a():
            return 'a'

        def b():
            return 'b'

        def c():
            return 'c'
    options: { neighbourhood: true }
    write:
      path: app/sync.py
      content: |
        def warm():
            try:
                cache.load()
            except Exception:
                pass

        def a():
            return 'a'

        def b():
            return 'b'

        def c():
            return 'C'
    expect: block
