examples:
  - name: a method that only the type checker sees
    write:
      path: app/mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                def rows(self): ...
    expect: block
    says: ["rows", "Export"]
  - name: an async function under the qualified flag
    write:
      path: app/mixins.py
      content: |
        if typing.TYPE_CHECKING:
            async def fetch(): ...
    expect: block
  - name: imports and annotated attributes
    write:
      path: app/mixins.py
      content: |
        if TYPE_CHECKING:
            from app import Report
            rows: list[str]
    expect: pass
  - name: a real definition in the other branch
    write:
      path: app/mixins.py
      content: |
        if TYPE_CHECKING:
            def fetch(): ...
        else:
            fetch = make_fetch()
    expect: pass
  - name: a stub that names its provider
    write:
      path: app/mixins.py
      content: |
        class Export:
            if TYPE_CHECKING:
                # host-provides: Report defines rows
                def rows(self): ...
    expect: excused
