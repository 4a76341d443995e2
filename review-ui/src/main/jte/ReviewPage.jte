@import dev.offshoot.ui.*
@param Visitor visitor
@param ReviewPage page
@template.part.layout(visitor = visitor, title = page.pull().title(), repo = page.repo(), tab = "review", live = page.busy() ? page.href() : null, body = @`
  <h1>${page.pull().title()} <span class="muted">${page.pull().number()}</span></h1>
  <p class="subhead">
    @template.part.badge(badge = page.pull().badge())
    <span>From <code class="ref">${page.pull().branch()}</code> into <code class="ref">${page.pull().target()}</code></span>
    <a class="push-right" href="${page.pull().runHref()}">See the run and its goals</a>
    @if(page.pull().onForge() != null)<a href="${page.pull().onForge().href()}">${page.pull().onForge().text()}</a>@endif
  </p>
  @if(!page.problem().isEmpty())<p class="notice bad" role="alert">${page.problem()}</p>@endif
  @for(String warning : page.warnings())<p class="notice warn">${warning}</p>@endfor
  @if(page.feedback() != null)@template.part.feedback(feedback = page.feedback())@endif
  @if(page.asks())
    @if(!page.note().isEmpty())<p class="notice warn">${page.note()}</p>@endif
    @template.part.round(visitor = visitor, page = page)
  @else
    @template.part.status(visitor = visitor, page = page)
    @for(TestCard test : page.tests())@template.part.test(test = test)@endfor
  @endif
  @if(!page.record().isEmpty())@template.part.record(record = page.record())@endif
  <footer>
    <div class="description muted">
      @for(String paragraph : page.pull().body())<p>${paragraph}</p>@endfor
      <ul class="history fine">@for(String round : page.history())<li>${round}</li>@endfor</ul>
    </div>
    @if(page.open())
      @template.part.act(visitor = visitor, page = page, action = "close", style = "close push-right", body = @`<button class="small danger" data-confirm="Close this pull request? Its tests will not be offered again.">Close pull request</button>`)
    @endif
  </footer>
`)
