@import dev.offshoot.ui.*
@param Visitor visitor
@param RepoPage page
@template.part.layout(visitor = visitor, title = page.repo().name(), repo = page.repo(), live = page.repo().href(), body = @`
  <h1>${page.repo().name()}</h1>
  <pre class="command">git clone ${page.gitUrl()}</pre>
  @template.part.rows(title = "Pull requests", rows = page.reviews(), empty = "None yet. One opens when a run finds tests to add.")
  @template.part.rows(title = "Latest runs", rows = page.runs(), empty = "None yet. Each push starts one.")
`)
