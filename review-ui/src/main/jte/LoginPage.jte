@import dev.offshoot.ui.*
@param Visitor visitor
@param LoginPage page
@template.part.layout(visitor = visitor, title = "Log in", tab = "narrow", body = @`
  <h1>Log in to Offshoot</h1>
  @if(!page.problem().isEmpty())<p class="notice bad" role="alert">${page.problem()}</p>@endif
  @for(Link forge : page.forges())<a class="button primary forge" href="${forge.href()}">${forge.text()}</a>@endfor
  @if(!page.forges().isEmpty())<p class="muted fine">Or, if you run this service:</p>@endif
  <form class="box form" method="post" action="/login">
    @template.part.csrf(visitor = visitor)
    <label>User <input name="username" value="admin" autocomplete="username" autocapitalize="off" required></label>
    <label>Password <input name="password" type="password" autocomplete="current-password" required autofocus="${page.forges().isEmpty()}"></label>
    <button class="${page.forges().isEmpty() ? "primary" : null}">Log in</button>
  </form>
  <p class="muted fine">The service printed the password at its first start. If it is lost, start the service with <code>--reset-password</code>.</p>
`)
