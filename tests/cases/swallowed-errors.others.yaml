examples:
  - name: "Java: a checked exception dropped"
    write:
      path: src/Ledger.java
      content: |
        try { save(); } catch (final IOException | SQLException ignored) { }
    expect: block
  - name: "Java: a catch-all that continues"
    write:
      path: src/Ledger.java
      content: |
        while (more()) {
          try { save(); } catch (Exception e) { continue; }
        }
    expect: block
  - name: "Java: an optional class"
    write:
      path: src/Ledger.java
      content: |
        try { Class.forName("a.B"); } catch (ClassNotFoundException e) { }
    expect: pass
  - name: "Java: a quiet close"
    write:
      path: src/Ledger.java
      content: |
        try { stream.close(); } catch (IOException e) { }
    expect: pass
  - name: "Java: a failed query falls through to null"
    write:
      path: src/Ledger.java
      content: |
        Row find() {
          try { return query(); } catch (SQLException e) { }
          return null;
        }
    expect: block
  - name: "Java: a marker on the next clause"
    write:
      path: src/Ledger.java
      content: |
        try { save(); } catch (SQLException e) {
        } catch (IOException e) { // swallow-ok: the log is optional
        }
    expect: block
  - name: "Kotlin: an empty catch"
    write:
      path: src/Ledger.kt
      content: |
        try { save() } catch (_: Exception) { }
    expect: block
  - name: "PHP: an empty catch"
    write:
      path: app/Mailer.php
      content: |
        <?php
        try { save(); } catch (\Throwable $e) {
          # nothing
        }
    expect: note
  - name: "PHP: text outside the tags"
    write:
      path: app/Mailer.php
      content: |
        <?php show(); ?>
        <p>try { a(); } catch (Exception $e) {}</p>
    expect: pass
  - name: "C#: a bare catch"
    write:
      path: Shop/Orders.cs
      content: |
        try { Save(); }
        catch
        {
        }
    expect: block
  - name: "C#: a cancellation"
    write:
      path: Shop/Orders.cs
      content: |
        try { await Run(token); } catch (OperationCanceledException) { }
    expect: pass
  - name: "C#: a filter"
    write:
      path: Shop/Orders.cs
      content: |
        try { Save(); } catch (SqlException e) when (e.Number == 2627) { }
    expect: pass
  - name: "Ruby: an empty rescue"
    write:
      path: app/checkout.rb
      content: |
        def call
          charge!
        rescue Gateway::Error => e
          # nothing
        end
    expect: note
  - name: "Ruby: a catch-all that gives nil"
    write:
      path: app/checkout.rb
      content: |
        begin
          charge!
        rescue StandardError
          nil
        end
    expect: block
  - name: "Ruby: a rescue in a block"
    write:
      path: app/checkout.rb
      content: |
        orders.each do |order|
          charge!(order) if order.due?
        rescue
          next
        end
    expect: block
  - name: "Ruby: the modifier"
    write:
      path: app/checkout.rb
      content: |
        charge! rescue nil
    expect: block
  - name: "Ruby: an optional library"
    write:
      path: app/checkout.rb
      content: |
        begin
          require "oj"
        rescue LoadError
        end
    expect: pass
  - name: "Ruby: a rescue that raises"
    write:
      path: app/checkout.rb
      content: |
        def call
          charge!
        rescue => e
          raise Failed if e.fatal?
        end
    expect: pass
  - name: "Ruby: a heredoc"
    write:
      path: app/checkout.rb
      content: |
        HELP = <<~TEXT
          charge! rescue nil
        TEXT
    expect: pass
  - name: "PowerShell: a catch of null"
    write:
      path: deploy.ps1
      content: |
        try { Save-It } Catch [System.IO.IOException] { $null }
    expect: block
  - name: "PowerShell: a catch that returns"
    write:
      path: deploy.ps1
      content: |
        try { Save-It } catch { return }
    expect: block
  - name: "PowerShell: a silent error action"
    write:
      path: deploy.ps1
      content: |
        Copy-Item a b -ErrorAction SilentlyContinue
    expect: block
  - name: "PowerShell: the short form"
    write:
      path: deploy.ps1
      content: |
        Copy-Item a b -ea:Ignore
    expect: block
  - name: "PowerShell: the preference"
    write:
      path: deploy.ps1
      content: |
        $ErrorActionPreference = 'SilentlyContinue'
    expect: block
  - name: "PowerShell: other preferences"
    write:
      path: deploy.ps1
      content: |
        $ErrorActionPreference = 'Stop'
        $ProgressPreference = 'SilentlyContinue'
    expect: pass
  - name: "PowerShell: a mention"
    write:
      path: deploy.ps1
      content: |
        Write-Host "never use -ErrorAction Ignore"
    expect: pass
  - name: "PowerShell: a block marker"
    write:
      path: deploy.ps1
      content: |
        try { Save-It } catch { <# swallow-ok: the log is optional #> }
    expect: excused
  - name: "PowerShell: asking whether a command exists"
    write:
      path: deploy.ps1
      content: |
        if (-not (Get-Command git -ErrorAction SilentlyContinue)) { throw "no git" }
        $docker = Get-Command -Name docker -EA Ignore
  - name: "PowerShell: a silenced action after such a question"
    write:
      path: deploy.ps1
      content: |
        if (Get-Command git) { Copy-Item a b -ErrorAction SilentlyContinue }
    expect: block
