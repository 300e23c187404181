files:
  spec/user_spec.rb: |
    RSpec.describe User do
      it "builds a full name" do
        user = User.new("Ann", "Lee")
        expect(user.full_name).to eq("Ann Lee")
        expect(user.initials).to eq "AL"
      end

      it "needs a name" do
        expect { User.new }.to raise_error(ArgumentError)
      end
    end
  test/user_test.rb: |
    class UserTest < Minitest::Test
      def test_age
        assert_equal 31, user.age
        refute user.admin?
      end
    end
  tests/InvoiceTest.php: |
    <?php
    class InvoiceTest extends TestCase
    {
        public function testTotal(): void
        {
            $this->assertSame(119, $invoice->total());
        }

        /** @test */
        public function refusesNothing(): void
        {
            $this->expectException(EmptyInvoice::class);
            new Invoice([]);
        }
    }
  Total.Tests.ps1: |
    Describe "Get-Total" {
        It "sums lines" {
            $order = Get-Order
            $order.Total | Should -Be 10
            $order.Count | Should -Be 2
        }
    }
examples:
  - name: Ruby skip
    edit:
      path: spec/user_spec.rb
      old: "user = User"
      new: |-
        skip
            user = User
    expect: block
  - name: Ruby pending "flaky"
    edit:
      path: spec/user_spec.rb
      old: "user = User"
      new: |-
        pending "flaky"
            user = User
    expect: block
  - name: Ruby skip("later") if true
    edit:
      path: spec/user_spec.rb
      old: "user = User"
      new: |-
        skip("later") if true
            user = User
    expect: block
  - name: Ruby skip "no db" unless DB
    edit:
      path: spec/user_spec.rb
      old: "user = User"
      new: |-
        skip "no db" unless DB
            user = User
  - name: Ruby pending = Order.pending
    edit:
      path: spec/user_spec.rb
      old: "user = User"
      new: |-
        pending = Order.pending
            user = User
  - name: Ruby order.skip
    edit:
      path: spec/user_spec.rb
      old: "user = User"
      new: |-
        order.skip
            user = User
  - name: "Ruby create(:order, pending: true)"
    edit:
      path: spec/user_spec.rb
      old: "user = User"
      new: |-
        create(:order, pending: true)
            user = User
  - name: skip metadata
    edit:
      path: spec/user_spec.rb
      old: 'it "needs a name" do'
      new: 'it "needs a name", skip: "flaky" do'
    expect: block
  - name: a skip symbol
    edit:
      path: spec/user_spec.rb
      old: 'it "needs a name" do'
      new: 'it "needs a name", :skip do'
    expect: block
  - name: skip for it
    edit:
      path: spec/user_spec.rb
      old: 'it "needs a name" do'
      new: 'skip "needs a name" do'
    expect: block
  - name: conditional metadata
    edit:
      path: spec/user_spec.rb
      old: 'it "needs a name" do'
      new: 'it "needs a name", skip: windows? do'
  - name: be_truthy
    edit:
      path: spec/user_spec.rb
      old: 'eq("Ann Lee")'
      new: "be_truthy"
    expect: block
  - name: not nil
    edit:
      path: spec/user_spec.rb
      old: '.to eq "AL"'
      new: ".not_to be_nil"
    expect: block
  - name: any Ruby error
    edit:
      path: spec/user_spec.rb
      old: "raise_error(ArgumentError)"
      new: "raise_error"
    expect: block
  - name: an expectation removed
    edit:
      path: spec/user_spec.rb
      old: 'expect(user.initials).to eq "AL"'
      new: ""
    expect: block
  - name: have_attributes
    edit:
      path: spec/user_spec.rb
      old: |-
        expect(user.full_name).to eq("Ann Lee")
            expect(user.initials).to eq "AL"
      new: 'expect(user).to have_attributes(full_name: "Ann Lee", initials: "AL")'
  - name: a rescued expectation
    edit:
      path: spec/user_spec.rb
      old: 'eq "AL"'
      new: |-
        eq "AL"
          rescue RSpec::Expectations::ExpectationNotMetError
            nil
    expect: block
  - name: a bare assert
    edit:
      path: test/user_test.rb
      old: "assert_equal 31, user.age"
      new: "assert user.age"
    expect: block
  - name: a Minitest rename
    edit:
      path: test/user_test.rb
      old: "test_age"
      new: "age"
    expect: block
  - name: a Minitest message
    edit:
      path: test/user_test.rb
      old: "31, user.age"
      new: '31, user.age, "age in years"'
  - name: markTestSkipped
    edit:
      path: tests/InvoiceTest.php
      old: "$this->assertSame(119, $invoice->total());"
      new: |-
        $this->markTestSkipped("flaky");
                $this->assertSame(119, $invoice->total());
    expect: block
  - name: markTestIncomplete
    edit:
      path: tests/InvoiceTest.php
      old: "$this->assertSame(119, $invoice->total());"
      new: |-
        self::markTestIncomplete();
                $this->assertSame(119, $invoice->total());
    expect: block
  - name: a skip for a missing extension
    edit:
      path: tests/InvoiceTest.php
      old: "$this->assertSame(119, $invoice->total());"
      new: |-
        if (!extension_loaded("intl")) {
                    $this->markTestSkipped();
                }
                $this->assertSame(119, $invoice->total());
  - name: assertNotNull in PHP
    edit:
      path: tests/InvoiceTest.php
      old: "assertSame(119, "
      new: "assertNotNull("
    expect: block
  - name: the docblock removed
    edit:
      path: tests/InvoiceTest.php
      old: "/** @test */"
      new: ""
    expect: block
  - name: an attribute for the docblock
    edit:
      path: tests/InvoiceTest.php
      old: "/** @test */"
      new: "#[Test]"
  - name: expectException removed
    edit:
      path: tests/InvoiceTest.php
      old: "$this->expectException(EmptyInvoice::class);"
      new: ""
    expect: block
  - name: "-Skip"
    edit:
      path: Total.Tests.ps1
      old: 'lines" {'
      new: 'lines" -Skip {'
    expect: block
  - name: "-Skip:$true"
    edit:
      path: Total.Tests.ps1
      old: 'Total" {'
      new: 'Total" -Skip:$true {'
    expect: block
  - name: "-Skip with a condition"
    edit:
      path: Total.Tests.ps1
      old: 'lines" {'
      new: 'lines" -Skip:(-not $IsWindows) {'
  - name: Set-ItResult
    edit:
      path: Total.Tests.ps1
      old: "$order = Get-Order"
      new: |-
        Set-ItResult -Inconclusive
                $order = Get-Order
    expect: block
  - name: Set-ItResult under an if
    edit:
      path: Total.Tests.ps1
      old: "$order = Get-Order"
      new: |-
        if ($IsLinux) { Set-ItResult -Skipped }
                $order = Get-Order
  - name: Select-Object -Skip
    edit:
      path: Total.Tests.ps1
      old: "$order = Get-Order"
      new: "$order = Get-Order | Select-Object -Skip 1"
  - name: a Should removed
    edit:
      path: Total.Tests.ps1
      old: "$order.Count | Should -Be 2"
      new: ""
    expect: block
  - name: BeNullOrEmpty
    edit:
      path: Total.Tests.ps1
      old: "-Be 10"
      new: "-Not -BeNullOrEmpty"
    expect: block
  - name: true should be true
    edit:
      path: Total.Tests.ps1
      old: "$order.Total | Should -Be 10"
      new: "$true | Should -BeTrue"
    expect: block
  - name: BeExactly
    edit:
      path: Total.Tests.ps1
      old: "-Be 10"
      new: "-BeExactly 10"
