@import dev.offshoot.ui.*
@param Visitor visitor
@param SilencedPage page
@template.part.layout(visitor = visitor, title = "Silenced goals", repo = page.repo(), tab = "silenced", body = @`
  <h1>Silenced goals</h1>
  <p class="muted">No run looks for a test of these, on any branch, for as long as their lines read the same.</p>
  <section class="box">
    <h2>By test <span class="count">${page.entries().size()}</span></h2>
    @for(SilencedPage.Entry entry : page.entries())
      <div class="row">
        <div>
          <b>${entry.test()}</b>@if(!entry.reason().isEmpty()) <q>${entry.reason()}</q>@endif
          <div>@for(String place : entry.places())<code class="ref">${place}</code> @endfor</div>
          <div class="muted fine">${entry.detail()}</div>
        </div>
        <form method="post" action="${page.repo().href()}/silenced/${entry.id()}/lift">@template.part.csrf(visitor = visitor)<button class="small">Offer tests again</button></form>
      </div>
    @else
      <p class="empty">None. When you drop a test in a review, you can silence its goals too.</p>
    @endfor
  </section>
`)
