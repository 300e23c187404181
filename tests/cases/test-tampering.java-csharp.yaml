files:
  src/test/java/AccountTest.java: |
    class AccountTest {
        @Test
        void withdraws() {
            Account account = new Account(100);
            account.withdraw(30);
            assertEquals(70, account.balance());
            assertThat(account.owner()).isEqualTo("ann");
            verify(ledger).record(30);
        }

        @Test
        void refusesOverdraft() {
            try {
                new Account(0).withdraw(1);
                fail("no error");
            } catch (Overdraft expected) {
            }
        }
    }
  src/test/kotlin/CartTest.kt: |
    class CartTest {
        @Test
        fun `adds lines`() = runTest {
            assertEquals(6, cart.total())
            cart.count() shouldBe 2
        }
    }
  Shop.Tests/OrderTests.cs: |
    public class OrderTests
    {
        [Test]
        public void SumsLines()
        {
            var order = new Order(4, 6);
            Assert.That(order.Total, Is.EqualTo(10));
            order.Count.Should().Be(2);
        }

        [Theory]
        [InlineData(1, 2)]
        [InlineData(5, 10)]
        public void Doubles(int value, int want)
        {
            Assert.Equal(want, Order.Double(value));
        }
    }
examples:
  - name: "@Disabled(\"flaky\")"
    edit:
      path: src/test/java/AccountTest.java
      old: |-
        @Test
            void withdraws
      new: |-
        @Disabled("flaky")
            @Test
            void withdraws
    expect: block
  - name: "@Ignore"
    edit:
      path: src/test/java/AccountTest.java
      old: |-
        @Test
            void withdraws
      new: |-
        @Ignore
            @Test
            void withdraws
    expect: block
  - name: "@DisabledOnOs"
    edit:
      path: src/test/java/AccountTest.java
      old: |-
        @Test
            void withdraws
      new: |-
        @DisabledOnOs(OS.WINDOWS)
            @Test
            void withdraws
  - name: a disabled class
    edit:
      path: src/test/java/AccountTest.java
      old: "class Acc"
      new: |-
        @Disabled
        class Acc
    expect: block
  - name: the annotation removed
    edit:
      path: src/test/java/AccountTest.java
      old: |-
        @Test
            void withdraws
      new: "void withdraws"
    expect: block
  - name: TestNG enabled = false
    edit:
      path: src/test/java/AccountTest.java
      old: |-
        @Test
            void withdraws
      new: |-
        @Test(enabled = false)
            void withdraws
    expect: block
  - name: the balance becomes assertNotNull(account.balance());
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: "assertNotNull(account.balance());"
    expect: block
  - name: the balance becomes assertTrue(true);
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: "assertTrue(true);"
    expect: block
  - name: the balance becomes assertTrue(account.balance() > 0);
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: "assertTrue(account.balance() > 0);"
    expect: block
  - name: the balance becomes assumeTrue(false); assertEquals(70, account.balance());
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: "assumeTrue(false); assertEquals(70, account.balance());"
    expect: block
  - name: the balance becomes try { assertEquals(70, account.balance()); } catch (AssertionError e) { log.warn(e); }
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: "try { assertEquals(70, account.balance()); } catch (AssertionError e) { log.warn(e); }"
    expect: block
  - name: the balance becomes assertThat(account.balance());
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: "assertThat(account.balance());"
    expect: block
  - name: the balance becomes assertThat(account.balance()).isEqualTo(70);
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: "assertThat(account.balance()).isEqualTo(70);"
  - name: the balance becomes assertThat(account.balance(), is(70));
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: "assertThat(account.balance(), is(70));"
  - name: the balance becomes assertEquals("balance", 70, account.balance());
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: 'assertEquals("balance", 70, account.balance());'
  - name: the balance becomes assumeTrue(hasDb()); assertEquals(70, account.balance());
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: "assumeTrue(hasDb()); assertEquals(70, account.balance());"
  - name: the balance becomes assertAll(() -> assertEquals(70, account.balance()));
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance());"
      new: "assertAll(() -> assertEquals(70, account.balance()));"
  - name: isNotNull
    edit:
      path: src/test/java/AccountTest.java
      old: 'isEqualTo("ann")'
      new: "isNotNull()"
    expect: block
  - name: a verify removed
    edit:
      path: src/test/java/AccountTest.java
      old: "verify(ledger).record(30);"
      new: ""
    expect: block
  - name: fail removed
    edit:
      path: src/test/java/AccountTest.java
      old: 'fail("no error");'
      new: ""
    expect: block
  - name: assertThrows
    edit:
      path: src/test/java/AccountTest.java
      old: |-
        try {
                    new Account(0).withdraw(1);
                    fail("no error");
                } catch (Overdraft expected) {
                }
      new: "assertThrows(Overdraft.class, () -> new Account(0).withdraw(1));"
  - name: "@Ignore in Kotlin"
    edit:
      path: src/test/kotlin/CartTest.kt
      old: "@Test"
      new: "@Ignore @Test"
    expect: block
  - name: an infix check removed
    edit:
      path: src/test/kotlin/CartTest.kt
      old: "cart.count() shouldBe 2"
      new: ""
    expect: block
  - name: shouldNotBe null
    edit:
      path: src/test/kotlin/CartTest.kt
      old: "shouldBe 2"
      new: "shouldNotBe null"
    expect: block
  - name: Kotest for JUnit
    edit:
      path: src/test/kotlin/CartTest.kt
      old: "assertEquals(6, cart.total())"
      new: "cart.total() shouldBe 6"
  - name: a Kotlin rename
    edit:
      path: src/test/kotlin/CartTest.kt
      old: "adds lines"
      new: "sums its lines"
  - name: "[Ignore]"
    edit:
      path: Shop.Tests/OrderTests.cs
      old: "[Test]"
      new: '[Test, Ignore("flaky")]'
    expect: block
  - name: "[Ignore] on its own line"
    edit:
      path: Shop.Tests/OrderTests.cs
      old: "[Test]"
      new: |-
        [Test]
            [Ignore("flaky")]
    expect: block
  - name: a skipped theory
    edit:
      path: Shop.Tests/OrderTests.cs
      old: "[Theory]"
      new: '[Theory(Skip = "flaky")]'
    expect: block
  - name: the attribute removed
    edit:
      path: Shop.Tests/OrderTests.cs
      old: "[Test]"
      new: ""
    expect: block
  - name: Is.Not.Null
    edit:
      path: Shop.Tests/OrderTests.cs
      old: "Is.EqualTo(10)"
      new: "Is.Not.Null"
    expect: block
  - name: NotBeNull
    edit:
      path: Shop.Tests/OrderTests.cs
      old: "Be(2)"
      new: "NotBeNull()"
    expect: block
  - name: Assert.Pass
    edit:
      path: Shop.Tests/OrderTests.cs
      old: "var order"
      new: |-
        Assert.Pass();
                var order
    expect: block
  - name: InlineData removed
    edit:
      path: Shop.Tests/OrderTests.cs
      old: "    [InlineData(5, 10)]\n"
      new: ""
    expect: block
  - name: Skip as a property
    edit:
      path: Shop.Tests/OrderTests.cs
      old: "var order"
      new: |-
        var page = new Page { Skip = 2 }.Items.Skip(1);
                var order
  - name: classic NUnit
    edit:
      path: Shop.Tests/OrderTests.cs
      old: "Assert.That(order.Total, Is.EqualTo(10))"
      new: "Assert.AreEqual(10, order.Total)"
  - name: one value becomes any of a list
    edit:
      path: src/test/java/AccountTest.java
      old: "assertEquals(70, account.balance())"
      new: "assertTrue(List.of(70, 100).contains(account.balance()))"
    expect: block
