@import dev.offshoot.ui.*
@param Visitor visitor
@param SettingsPage page
@template.part.layout(visitor = visitor, title = "Settings", repo = page.repo(), tab = "settings", body = @`
  <h1>Settings</h1>
  @if(page.saved())<p class="notice ready" role="status">Saved. The next run uses these settings.</p>@endif
  <form class="box form" method="post" action="${page.repo().href()}/settings">
    @template.part.csrf(visitor = visitor)
    @template.part.setting(name = "seconds", label = "Time budget, in seconds", setting = page.seconds(), help = "How long a run may search for tests. The project's own build is not counted.")
    @template.part.setting(name = "maxTests", label = "Tests in a pull request", setting = page.maxTests(), help = "The best are kept. Allow a minute or two to review each.")
    <div><button class="primary">Save</button></div>
  </form>
`)
