@import dev.offshoot.ui.*
@param Visitor visitor
@param HomePage page
@template.part.layout(visitor = visitor, title = "Repositories", live = "/", body = @`
  <h1>Repositories</h1>
  @if(!page.repos().isEmpty())
    @template.part.rows(title = "Waiting for you", rows = page.mine(), empty = "Nothing to review. New tests for your pushes appear here.")
  @endif
  @if(!page.others().isEmpty())@template.part.rows(title = "Other open pull requests", rows = page.others(), empty = "")@endif
  @template.part.rows(title = "All repositories", rows = page.repos(), empty = visitor.operator() ? "No repositories yet. Push one, and it appears here." : "None yet. A repository appears here once Offshoot is installed on it, if you can write to it.")
  @if(visitor.operator())
    <section class="box">
      <h2>Add a repository</h2>
      <div class="padded">
        <p>Push a Maven or Gradle project with JUnit tests, under any name. Git asks for the password that you log in with.</p>
        <pre class="command">git push ${page.gitUrl()} HEAD</pre>
        <p class="muted">The first run looks at the last commit. Each later one looks at what you pushed since.</p>
        <p>Or <a href="/setup/github">connect GitHub</a>, and install the App on your repositories there.</p>
      </div>
    </section>
  @endif
`)
