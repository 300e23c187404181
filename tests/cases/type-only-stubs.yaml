examples:
  - name: a definition in another class does not count
    write:
      path: app/mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
        class Other:
            def rows(self): return []
    expect: block
  - name: an annotation is no definition
    write:
      path: app/mixins.py
      content: |
        class Export:
            rows: Callable
            if TYPE_CHECKING:
                def rows(self): ...
    expect: block
  - name: a local variable is no definition
    write:
      path: app/mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
            def run(self):
                rows = []
    expect: block
  - name: the else of a negated flag
    write:
      path: app/mixins.py
      content: |
        if not TYPE_CHECKING:
            pass
        else:
            def fetch(): ...
    expect: block
  - name: the flag under another name
    write:
      path: app/mixins.py
      content: |
        from typing import TYPE_CHECKING as CHECKING
        if CHECKING:
            def fetch(): ...
    expect: block
  - name: a method of a type-only class
    write:
      path: app/mixins.py
      content: |
        if TYPE_CHECKING:
            class Export:
                def rows(self): ...
    expect: block
  - name: a marker with no reason
    write:
      path: app/mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...  # type-stub-ok: todo
    expect: block
    says: "needs a real reason"
  - name: a marker covers one stub
    write:
      path: app/mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...  # host-provides: Report defines rows
                def cols(self): ...
    expect: block
    says: "cols"
  - name: a real method turned into a stub
    files:
      app/mixins.py: |
        class Export:
            def rows(self): return []
    write:
      path: app/mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
    expect: block
  - name: a new stub beside an old one
    files:
      app/mixins.py: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
    edit:
      path: app/mixins.py
      old: "def rows(self): ..."
      new: "def rows(self): ...\n        def cols(self): ..."
    expect: block
    says: "cols"
  - name: a real definition beside it
    write:
      path: app/mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
            def rows(self):
                return []
    expect: pass
  - name: an import in the other branch
    write:
      path: app/mixins.py
      content: |
        if TYPE_CHECKING:
            def fetch(): ...
        else:
            from fast import (get as fetch, put)
    expect: pass
  - name: an assignment on the line of the else
    write:
      path: app/mixins.py
      content: |
        if TYPE_CHECKING:
            def fetch(): ...
        else: fetch = get
    expect: pass
  - name: an attribute set on the instance
    write:
      path: app/mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
            def __init__(self, rows):
                self.rows = rows
    expect: pass
  - name: overloads
    write:
      path: app/mixins.py
      content: |
        if TYPE_CHECKING:
            @typing.overload
            def get(key: int): ...
            @overload
            def get(key: str): ...
    expect: pass
  - name: a protocol
    write:
      path: app/mixins.py
      content: |
        if TYPE_CHECKING:
            class Rows(Protocol[T]):
                def rows(self): ...
    expect: pass
  - name: a type-only class with a real twin
    write:
      path: app/mixins.py
      content: |
        if TYPE_CHECKING:
            class Export:
                def rows(self): ...
        else:
            Export = object
    expect: pass
  - name: a marker above a decorator
    write:
      path: app/mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                # type-stub-ok: the metaclass adds it
                @property
                def rows(self): ...
    expect: excused
  - name: a negated flag
    write:
      path: app/mixins.py
      content: |
        if not TYPE_CHECKING:
            def fetch(): ...
    expect: pass
  - name: a docstring
    write:
      path: app/mixins.py
      content: |
        """
        if TYPE_CHECKING:
            def fetch(): ...
        """
    expect: pass
  - name: a file that does not parse
    write:
      path: app/mixins.py
      content: |
        if TYPE_CHECKING:
            def fetch(): ...
        broken = (
    expect: pass
  - name: a definition with no colon
    write:
      path: app/mixins.py
      content: |
        if TYPE_CHECKING:
            def fetch(): ...
        def broken()
            pass
    expect: pass
  - name: an old stub with a new signature
    files:
      app/mixins.py: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
    edit:
      path: app/mixins.py
      old: "(self)"
      new: "(self, limit)"
    expect: pass
  - name: an old stub in a renamed class
    files:
      app/mixins.py: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
    write:
      path: app/mixins.py
      content: |
        class Exporter:
            if TYPE_CHECKING:
                def rows(self): ...
    expect: pass
  - name: a stub file
    write:
      path: app/mixins.pyi
      content: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
    expect: pass
  - name: a test file
    write:
      path: tests/test_mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
    expect: pass
