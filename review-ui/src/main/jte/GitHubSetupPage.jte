@import dev.offshoot.ui.*
@param Visitor visitor
@param GitHubSetupPage page
@template.part.layout(visitor = visitor, title = "Connect GitHub", body = @`
  <h1>Connect GitHub</h1>
  @if(!page.problem().isEmpty())<p class="notice bad" role="alert">${page.problem()}</p>@endif
  @if(page.isLocal())
    <p class="notice warn">GitHub cannot send webhooks to <code>${page.serviceUrl()}</code>. Set <code>OFFSHOOT_URL</code> to an address that it can reach, start the service again, and open this page there.</p>
  @endif
  <p>Offshoot works as a private GitHub App of your own on ${page.host()}. It can write to contents, pull requests and checks, in the repositories that you install it on.</p>
  @if(page.action().isEmpty())
  <form class="box form" method="get" action="/setup/github">
    <label>Organization
      <input name="organization" value="${page.organization()}" autocapitalize="off">
      <span class="muted fine">The one that owns the repositories. Leave it empty for your personal account.</span>
    </label>
    <div><button class="primary">Continue</button></div>
  </form>
  @else
  <form id="manifest" class="box form" method="post" action="${page.action()}">
    <input type="hidden" name="manifest" value="${page.manifest()}">
    <div>GitHub asks you to confirm the App's name, then sends you back to <code>${page.serviceUrl()}</code>. The App's secrets are stored encrypted.</div>
    <div><button class="primary">Create the App for ${page.organization().isEmpty() ? "my personal account" : page.organization()}</button> <a href="/setup/github">Choose another owner</a></div>
  </form>
  @endif
`)
