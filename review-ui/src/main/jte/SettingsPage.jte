@import dev.offshoot.ui.*
@param Visitor visitor
@param SettingsPage page
@template.part.layout(visitor = visitor, title = "Settings", repo = page.repo(), tab = "settings", body = @`
  <h1>Settings</h1>
  @if(page.saved())<p class="notice ready" role="status">Saved. The next run uses these settings.</p>@endif
  @if(page.fields().stream().anyMatch(field -> !field.problem().isEmpty()))<p class="notice bad">Nothing was saved. Mend the marked settings, and save again.</p>@endif
  @if(!page.gateWarning().isEmpty())<p class="notice warn">${page.gateWarning()}</p>@endif
  @template.part.mistakes(problems = page.fileProblems())
  @if(page.paused())
    <section class="notice status bad">
      <p>Offshoot is paused here, because its last pull requests were all ignored. Pushes start no runs.</p>
      <form class="push-right" method="post" action="${page.repo().href()}/resume">@template.part.csrf(visitor = visitor)<button>Resume</button></form>
    </section>
  @endif
  <p class="muted">A value given here wins over <code>.offshoot.yml</code>; leave a field empty to follow that file, or the default. ${page.file()}</p>
  <form method="post" action="${page.repo().href()}/settings">
    @template.part.csrf(visitor = visitor)
    <section class="box">
      <h2>Budgets</h2>
      @for(SettingField field : page.fields())@template.part.setting(field = field)@endfor
    </section>
    <section class="box">
      <h2>Commits</h2>
      <div class="form plain">
        <label class="switch"><input type="checkbox" name="sign" checked="${page.sign()}"> Sign commits
          <span class="muted fine">For branches that require signatures. The forge signs them; where it cannot, a pull request stops and says so.</span>
        </label>
        <label class="switch"><input type="checkbox" name="signOff" checked="${page.signOff()}"> Sign off commits
          <span class="muted fine">Adds the bot's Signed-off-by line, which a DCO check looks for.</span>
        </label>
      </div>
    </section>
    <div class="submit"><button class="primary">Save</button></div>
  </form>
  @if(visitor.operator())
    <section class="box">
      <h2>Trust</h2>
      <form class="form plain" method="post" action="${page.repo().href()}/trust">
        @template.part.csrf(visitor = visitor)
        <input type="hidden" name="trusted" value="${String.valueOf(!page.trusted())}">
        <p>${page.trusted() ? "This repository is trusted: it also runs on a worker that has no sandbox." : "This repository runs only on a worker that has a sandbox."}
          <span class="muted fine">Without one, anyone who can push to it can read the worker's files, keys and network.</span></p>
        <div><button>${page.trusted() ? "Stop trusting" : "Trust this repository"}</button></div>
      </form>
    </section>
  @endif
`)
