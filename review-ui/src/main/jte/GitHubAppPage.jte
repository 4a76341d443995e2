@import dev.offshoot.ui.*
@param Visitor visitor
@param GitHubAppPage page
@template.part.layout(visitor = visitor, title = "GitHub", body = @`
  <h1>GitHub</h1>
  @if(page.problem().isEmpty())
    <p class="notice ready" role="status">Offshoot is connected to ${page.host()} as App ${page.appId()}.</p>
    <ol>
      <li><a href="${page.installUrl()}">Install the App</a> on your repositories.</li>
      <li>Push to one of them.</li>
      <li>Require the check <code>Offshoot / review</code> on its default branch, so that no test is merged unreviewed.</li>
    </ol>
  @else
    <p class="notice bad" role="alert">App ${page.appId()} is set up, but ${page.host()} did not confirm it: ${page.problem()}</p>
  @endif
`)
