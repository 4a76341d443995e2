@import dev.offshoot.ui.*
@param Visitor visitor
@param ReviewPage page
@template.part.layout(visitor = visitor, title = page.pull().title(), repo = page.repo(), tab = "wide", live = page.busy() ? page.href() : null, body = @`
  <h1>${page.pull().title()} <span class="muted">${page.pull().number()}</span></h1>
  <p class="subhead">
    @template.part.badge(badge = page.pull().badge())
    <span>From <code class="ref">${page.pull().branch()}</code> into <code class="ref">${page.pull().target()}</code></span>
    <a class="push-right" href="${page.pull().runHref()}">See the run and its goals</a>
    @if(page.pull().onForge() != null)<a href="${page.pull().onForge().href()}">${page.pull().onForge().text()}</a>@endif
  </p>
  <div class="description">@for(String paragraph : page.pull().body())<p>${paragraph}</p>@endfor</div>
  @if(!page.problem().isEmpty())<p class="notice bad" role="alert">${page.problem()}</p>@endif
  @if(page.feedback() != null)
    <section class="notice warn feedback">
      <h2>${page.feedback().title()}</h2>
      @for(Contrast miss : page.feedback().missed())
        <p><code>${miss.subject()}</code> ${miss.verb()} <code class="actual">${miss.actual()}</code>, not <code class="other">${miss.other()}</code>.</p>
      @endfor
      <p>${page.feedback().text()}</p>
    </section>
  @endif
  @if(page.mode() == ReviewPage.Mode.ASKING)
    <section class="notice">
      <h2>@if(page.round() == 1)Check each value against the code @else Round ${page.round()}@endif</h2>
      <p>Work out what the code gives, then confirm the value or correct it. Any of them may be wrong on purpose. Drop a test that you do not want.</p>
    </section>
    @template.part.act(visitor = visitor, page = page, action = "answers", style = "round", body = @`
      @for(TestCard test : page.tests())@template.part.test(test = test)@endfor
      <div class="submit"><span class="muted" data-progress role="status"></span><button class="primary">Submit review</button></div>
    `)
  @elseif(page.mode() == ReviewPage.Mode.DECIDING)
    <section class="notice">
      <h2>You may have found a bug</h2>
      <p>You gave a value that the code does not. Choose what becomes of each test.</p>
    </section>
    @template.part.act(visitor = visitor, page = page, action = "decisions", style = "decisions", body = @`
      @for(TestCard test : page.tests())@template.part.test(test = test)@endfor
      <div class="submit"><button class="primary">Continue</button></div>
    `)
  @else
    @template.part.status(visitor = visitor, page = page)
    @for(TestCard test : page.tests())@template.part.test(test = test)@endfor
  @endif
  <footer>
    <ul class="history muted fine">@for(String round : page.history())<li>${round}</li>@endfor</ul>
    @if(page.open())
      @template.part.act(visitor = visitor, page = page, action = "close", style = "close push-right", body = @`<button class="small danger">Close pull request</button>`)
    @endif
  </footer>
`)
