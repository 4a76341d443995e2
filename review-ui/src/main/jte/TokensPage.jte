@import dev.offshoot.ui.*
@param Visitor visitor
@param TokensPage page
@template.part.layout(visitor = visitor, title = "API tokens", body = @`
  <h1>API tokens</h1>
  <p class="muted">A token acts as you in the <a href="/api/openapi.json">JSON API</a>, which offers runs and budgets. It cannot review or merge.</p>
  @if(!page.secret().isEmpty())
    <section class="notice ready">
      <h2>Copy your token now: it is not shown again</h2>
      <pre class="command" data-secret>${page.secret()}</pre>
      <p>To try it: <code>curl -H "Authorization: Bearer $TOKEN" ${page.apiUrl()}</code></p>
    </section>
  @endif
  <section class="box">
    <h2>Your tokens <span class="count">${page.tokens().size()}</span></h2>
    @for(TokensPage.Token token : page.tokens())
      <div class="row">
        <div><b>${token.name()}</b><div class="muted fine">${token.detail()}</div></div>
        <form method="post" action="/tokens/${token.id()}/revoke">@template.part.csrf(visitor = visitor)<button class="small danger" data-confirm="Revoke this token? Whatever uses it stops working.">Revoke</button></form>
      </div>
    @else
      <p class="empty">None yet. Make one below for a script or a dashboard.</p>
    @endfor
  </section>
  <form class="box form" method="post" action="/tokens">
    @template.part.csrf(visitor = visitor)
    <label>What it is for <input name="name" maxlength="80" required autocomplete="off"></label>
    @if(!page.problem().isEmpty())<p class="problem" role="alert">${page.problem()}</p>@endif
    <label>Expires after <select name="days"><option value="30">30 days</option><option value="90" selected>90 days</option><option value="365">a year</option></select></label>
    <label class="switch"><input type="checkbox" name="writes"> Allow changes
      <span class="muted fine">Cancel and repeat runs, and set budgets where you may. Without this it only reads.</span>
    </label>
    <div><button class="primary">Make a token</button></div>
  </form>
`)
