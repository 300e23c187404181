files:
  src/draft.ts: |
    export async function keep(draft: Draft) {
      await draft.store();
    }
  src/List.vue: |
    <script setup lang="ts" generic="Row extends Partial<Item>">
    function keep() {
      draft.store();
    }
    </script>
examples:
  - name: an empty callback with a union for its return type
    edit: { path: src/draft.ts, old: store();, new: "store().catch((): null | void => {});" }
    expect: block
  - name: an empty callback after a type argument
    edit: { path: src/draft.ts, old: store();, new: "store().catch<undefined>(() => {});" }
    expect: block
  - name: a typed callback that reports
    edit: { path: src/draft.ts, old: store();, new: "store().catch<void>((e): void => console.error(e));" }
  - name: an empty catch in a component whose tag holds angle brackets
    edit: { path: src/List.vue, old: draft.store();, new: "try { draft.store(); } catch {}" }
    expect: block
