@import dev.offshoot.ui.*
@param Visitor visitor
@param RepoPage page
@template.part.layout(visitor = visitor, title = page.repo().name(), repo = page.repo(), live = page.address(), body = @`
  <h1>${page.repo().name()} @if(page.halt() != null)@template.part.badge(badge = page.halt())@endif</h1>
  @if(page.onForge() != null)<p><a href="${page.onForge().href()}">${page.onForge().text()}</a></p>@endif
  @if(!page.gitUrl().isEmpty())<pre class="command">git clone ${page.gitUrl()}</pre>@endif
  @template.part.mistakes(problems = page.fileProblems())
  @template.part.rows(title = "Pull requests", rows = page.reviews(), empty = "None yet. One opens when a run finds tests to add.")
  @template.part.rows(title = "Runs", rows = page.runs(), empty = "None yet. Each push starts one.")
  @if(!page.older().isEmpty())<p><a class="button" href="${page.older()}">Older runs</a></p>@endif
`)
