@import dev.offshoot.ui.*
@param Visitor visitor
@param SettingsPage page
@template.part.layout(visitor = visitor, title = "Settings", repo = page.repo(), tab = "settings", body = @`
  <h1>Settings</h1>
  @if(page.saved())<p class="notice ready" role="status">Saved. The next run uses these settings.</p>@endif
  @if(!page.gateWarning().isEmpty())<p class="notice warn">${page.gateWarning()}</p>@endif
  @if(page.paused())
    <section class="notice status bad">
      <p>Offshoot is paused here, because its last pull requests were all ignored. Pushes start no runs.</p>
      <form class="push-right" method="post" action="${page.repo().href()}/resume">@template.part.csrf(visitor = visitor)<button>Resume</button></form>
    </section>
  @endif
  <form class="box form" method="post" action="${page.repo().href()}/settings">
    @template.part.csrf(visitor = visitor)
    @template.part.setting(name = "seconds", label = "Time budget, in seconds", setting = page.form().seconds(), help = "How long a run may search for tests. The project's own build is not counted.")
    @template.part.setting(name = "maxTests", label = "Tests in a pull request", setting = page.form().maxTests(), help = "The best are kept. Allow a minute or two to review each.")
    <label class="switch"><input type="checkbox" name="sign" checked="${page.form().sign()}"> Sign commits
      <span class="muted fine">For branches that require signatures. The forge signs them; where it cannot, a pull request stops and says so.</span>
    </label>
    <label class="switch"><input type="checkbox" name="signOff" checked="${page.form().signOff()}"> Sign off commits
      <span class="muted fine">Adds the bot's Signed-off-by line, which a DCO check looks for.</span>
    </label>
    <div><button class="primary">Save</button></div>
  </form>
`)
