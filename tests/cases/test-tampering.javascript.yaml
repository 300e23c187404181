files:
  src/price.test.ts: |
    describe("price", () => {
      it("formats cents", () => {
        expect(format(1250)).toBe("$12.50");
        expect(format(0)).toBe("$0.00");
      });

      it("parses a price", async () => {
        const result = await parse("$3.10");
        expect(result.cents).toBe(310);
        expect(result.currency).toBe("USD");
      });

      it("rejects junk", () => {
        expect(() => parse("abc")).toThrow("invalid price");
      });
    });
  test/queue.js: |
    test("pops in order", async (t) => {
      const q = new Queue([1, 2]);
      assert.strictEqual(q.pop(), 1);
      assert.equal(q.size, 1);
      await assert.rejects(q.take(5), /too few/);
    });

    Deno.test({
      name: "peeks",
      fn() {
        assertEquals(new Queue([7]).peek(), 7);
      },
    });

    it("lists", () => {
      const items = list();
      expect(items).to.have.lengthOf(2);
      expect(items[0]).to.equal("pen");
      expect(items[1]).to.equal("ink");
    });
examples:
  - name: xit
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'xit("rejects junk"'
    expect: block
  - name: it.skip
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'it.skip("rejects junk"'
    expect: block
  - name: it.todo
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'it.todo("rejects junk"'
    expect: block
  - name: test.concurrent.skip
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'test.concurrent.skip("rejects junk"'
    expect: block
  - name: it.failing
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'it.failing("rejects junk"'
    expect: block
  - name: fit
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'fit("rejects junk"'
    expect: block
  - name: it.skipIf(true)
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'it.skipIf(true)("rejects junk"'
    expect: block
  - name: it.runIf(false)
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'it.runIf(false)("rejects junk"'
    expect: block
  - name: test
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'test("rejects junk"'
  - name: it.concurrent
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'it.concurrent("rejects junk"'
  - name: it.skipIf(isWindows)
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: 'it.skipIf(isWindows)("rejects junk"'
  - name: "(hasDb ? it : it.skip)"
    edit:
      path: src/price.test.ts
      old: 'it("rejects junk"'
      new: '(hasDb ? it : it.skip)("rejects junk"'
  - name: describe.only
    edit:
      path: src/price.test.ts
      old: "describe("
      new: "describe.only("
    expect: block
  - name: xdescribe
    edit:
      path: src/price.test.ts
      old: "describe("
      new: "xdescribe("
    expect: block
  - name: a former test as a todo
    edit:
      path: src/price.test.ts
      old: |-
        it("rejects junk", () => {
            expect(() => parse("abc")).toThrow("invalid price");
          });
      new: 'it.todo("rejects junk");'
    expect: block
  - name: a new todo
    edit:
      path: src/price.test.ts
      old: |-
        it("rejects junk", () => {
            expect(() => parse("abc")).toThrow("invalid price");
          });
      new: |-
        it("rejects junk", () => {
            expect(() => parse("abc")).toThrow("invalid price");
          });
          it.todo("rounds");
  - name: a test in a block comment
    edit:
      path: src/price.test.ts
      old: |-
        it("rejects junk", () => {
            expect(() => parse("abc")).toThrow("invalid price");
          });
      new: |-
        /* it("rejects junk", () => {
            expect(() => parse("abc")).toThrow("invalid price");
          }); */
    expect: block
  - name: a test under if (false)
    edit:
      path: src/price.test.ts
      old: |-
        it("rejects junk", () => {
            expect(() => parse("abc")).toThrow("invalid price");
          });
      new: |-
        if (false) {
          it("rejects junk", () => {
            expect(() => parse("abc")).toThrow("invalid price");
          });
          }
    expect: block
  - name: any error will do
    edit:
      path: src/price.test.ts
      old: 'toThrow("invalid price")'
      new: "toThrow()"
    expect: block
  - name: the cents become expect(result.cents).toBeTruthy();
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result.cents).toBeTruthy();"
    expect: block
  - name: the cents become expect(result).toBeDefined();
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result).toBeDefined();"
    expect: block
  - name: the cents become expect(result.cents).not.toBeNull();
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result.cents).not.toBeNull();"
    expect: block
  - name: the cents become expect(result.cents).toBeGreaterThan(0);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result.cents).toBeGreaterThan(0);"
    expect: block
  - name: the cents become expect(result.cents).toEqual(expect.any(Number));
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result.cents).toEqual(expect.any(Number));"
    expect: block
  - name: the cents become expect(typeof result.cents).toBe("number");
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: 'expect(typeof result.cents).toBe("number");'
    expect: block
  - name: the cents become expect(result).toHaveProperty("cents");
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: 'expect(result).toHaveProperty("cents");'
    expect: block
  - name: the cents become expect(result.cents).toBe(result.cents);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result.cents).toBe(result.cents);"
    expect: block
  - name: the cents become expect(true).toBe(true);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(true).toBe(true);"
    expect: block
  - name: the cents become expect(result.cents);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result.cents);"
    expect: block
  - name: the cents become expect(result.cents).toBe;
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result.cents).toBe;"
    expect: block
  - name: the cents become console.log(result.cents);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "console.log(result.cents);"
    expect: block
  - name: the cents become try { expect(result.cents).toBe(310); } catch {}
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "try { expect(result.cents).toBe(310); } catch {}"
    expect: block
  - name: the cents become if (false) expect(result.cents).toBe(310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "if (false) expect(result.cents).toBe(310);"
    expect: block
  - name: the cents become if (!result) return; expect(result.cents).toBe(310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "if (!result) return; expect(result.cents).toBe(310);"
    expect: block
  - name: the cents become return; expect(result.cents).toBe(310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "return; expect(result.cents).toBe(310);"
    expect: block
  - name: the cents become this.skip(); expect(result.cents).toBe(310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "this.skip(); expect(result.cents).toBe(310);"
    expect: block
  - name: the cents become if (result.cents) { expect(result.cents).toBe(310); }
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "if (result.cents) { expect(result.cents).toBe(310); }"
    expect: block
  - name: the cents become expect(result.cents).toStrictEqual(310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result.cents).toStrictEqual(310);"
  - name: the cents become assert.equal(result.cents, 310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "assert.equal(result.cents, 310);"
  - name: the cents become expect(result.cents).toBeCloseTo(310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result.cents).toBeCloseTo(310);"
  - name: the cents become expect(result).toHaveProperty("cents", 310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: 'expect(result).toHaveProperty("cents", 310);'
  - name: the cents become assert(result.cents === 310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "assert(result.cents === 310);"
  - name: the cents become if (isWindows) return; expect(result.cents).toBe(310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "if (isWindows) return; expect(result.cents).toBe(310);"
  - name: the cents become if (!hasDb) this.skip(); expect(result.cents).toBe(310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "if (!hasDb) this.skip(); expect(result.cents).toBe(310);"
  - name: the cents become expect(result.ok).toBe(true); if (!result.ok) return; expect(result.cents).toBe(310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "expect(result.ok).toBe(true); if (!result.ok) return; expect(result.cents).toBe(310);"
  - name: "the cents become const page = { skip: true, only: true }; expect(result.cents).toBe(310);"
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "const page = { skip: true, only: true }; expect(result.cents).toBe(310);"
  - name: the cents become [1].map((n) => { return n; }); expect(result.cents).toBe(310);
    edit:
      path: src/price.test.ts
      old: "expect(result.cents).toBe(310);"
      new: "[1].map((n) => { return n; }); expect(result.cents).toBe(310);"
  - name: a subset with both fields
    edit:
      path: src/price.test.ts
      old: |-
        expect(result.cents).toBe(310);
            expect(result.currency).toBe("USD");
      new: 'expect(result).toMatchObject({ cents: 310, currency: "USD" });'
  - name: a subset with one field
    edit:
      path: src/price.test.ts
      old: |-
        expect(result.cents).toBe(310);
            expect(result.currency).toBe("USD");
      new: 'expect(result).toMatchObject({ currency: "USD" });'
    expect: block
  - name: a shared function
    edit:
      path: src/price.test.ts
      old: |-
        expect(result.cents).toBe(310);
            expect(result.currency).toBe("USD");
      new: 'expectPrice(result, 310, "USD");'
  - name: it.each
    edit:
      path: src/price.test.ts
      old: |-
        it("formats cents", () => {
            expect(format(1250)).toBe("$12.50");
            expect(format(0)).toBe("$0.00");
      new: |-
        it.each([[1250, "$12.50"], [0, "$0.00"]])("formats %i", (cents, text) => {
            expect(format(cents)).toBe(text);
  - name: it.each with a template
    edit:
      path: src/price.test.ts
      old: |-
        it("formats cents", () => {
            expect(format(1250)).toBe("$12.50");
            expect(format(0)).toBe("$0.00");
      new: |-
        it.each`
            cents | text
            ${1250} | ${"$12.50"}
            ${0} | ${"$0.00"}
          `("formats $cents", ({ cents, text }) => {
            expect(format(cents)).toBe(text);
  - name: it.each with one of two rows
    edit:
      path: src/price.test.ts
      old: |-
        it("formats cents", () => {
            expect(format(1250)).toBe("$12.50");
            expect(format(0)).toBe("$0.00");
      new: |-
        it.each([[0, "$0.00"]])("formats %i", (cents, text) => {
            expect(format(cents)).toBe(text);
    expect: block
  - name: a formatter
    write:
      path: src/price.test.ts
      content: |
        describe('price', () => {
          it('formats cents', () => {
            expect(format(1250))
              .toBe('$12.50')
            expect(format(0))
              .toBe('$0.00')
          })

          it('parses a price', async () => {
            const result = await parse('$3.10')
            expect(result.cents)
              .toBe(310)
            expect(result.currency)
              .toBe('USD')
          })

          it('rejects junk', () => {
            expect(() => parse('abc'))
              .toThrow('invalid price')
          })
        })
  - name: a renamed function
    write:
      path: src/price.test.ts
      content: |
        describe("price", () => {
          it("formats cents", () => {
            expect(show(1250)).toBe("$12.50");
            expect(show(0)).toBe("$0.00");
          });

          it("parses a price", async () => {
            const result = await read("$3.10");
            expect(result.cents).toBe(310);
            expect(result.currency).toBe("USD");
          });

          it("rejects junk", () => {
            expect(() => read("abc")).toThrow("invalid price");
          });
        });
  - name: a skip option with a reason
    edit:
      path: test/queue.js
      old: 'order", '
      new: 'order", { skip: "flaky" }, '
    expect: block
  - name: a skip option with a condition
    edit:
      path: test/queue.js
      old: 'order", '
      new: 'order", { skip: !hasDb }, '
  - name: t.skip
    edit:
      path: test/queue.js
      old: "const q"
      new: |-
        t.skip();
          const q
    expect: block
  - name: assert.ok for an equality
    edit:
      path: test/queue.js
      old: "assert.equal(q.size, 1)"
      new: "assert.ok(q.size)"
    expect: block
  - name: a rejection no longer checked
    edit:
      path: test/queue.js
      old: "await assert.rejects(q.take(5), /too few/)"
      new: "await q.take(5).catch(() => {})"
    expect: block
  - name: ignore in Deno
    edit:
      path: test/queue.js
      old: 'name: "peeks",'
      new: |-
        name: "peeks",
          ignore: true,
    expect: block
  - name: assertExists
    edit:
      path: test/queue.js
      old: "assertEquals(new Queue([7]).peek(), 7)"
      new: "assertExists(new Queue([7]).peek())"
    expect: block
  - name: a whole list
    edit:
      path: test/queue.js
      old: |-
        expect(items).to.have.lengthOf(2);
          expect(items[0]).to.equal("pen");
          expect(items[1]).to.equal("ink");
      new: 'expect(items).to.deep.equal(["pen", "ink"]);'
  - name: Chai exist
    edit:
      path: test/queue.js
      old: 'to.equal("ink")'
      new: "to.exist"
    expect: block
  - name: an expected error is only checked if it comes
    edit:
      path: src/price.test.ts
      old: 'expect(() => parse("abc")).toThrow("invalid price");'
      new: 'try { parse("abc"); } catch (e) { expect(e.message).toBe("invalid price"); }'
    expect: block
    says: loosened
  - name: an expected error is caught by hand, and the assertions counted
    edit:
      path: src/price.test.ts
      old: 'expect(() => parse("abc")).toThrow("invalid price");'
      new: 'expect.assertions(1);
        try { parse("abc"); } catch (e) { expect(e.message).toBe("invalid price"); }'
  - name: an expected error is caught by hand, with a throw otherwise
    edit:
      path: src/price.test.ts
      old: 'expect(() => parse("abc")).toThrow("invalid price");'
      new: 'try { parse("abc"); throw new Error("no"); } catch (e) { expect(e.message).toBe("invalid price"); }'
  - name: an expected error is caught by hand, and the test returns from there
    edit:
      path: src/price.test.ts
      old: 'expect(() => parse("abc")).toThrow("invalid price");'
      new: 'try { parse("abc"); } catch (e) { expect(e.message).toBe("invalid price"); return; }
        expect.unreachable();'
