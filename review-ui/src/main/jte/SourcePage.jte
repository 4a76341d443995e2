@import dev.offshoot.ui.*
@param Visitor visitor
@param SourcePage page
@template.part.layout(visitor = visitor, title = page.path(), repo = page.repo(), tab = "source", body = @`
  <h1>${Words.fileName(page.path())}</h1>
  <section class="box">
    <h2>${page.path()}</h2>
    @template.part.code(lines = page.lines(), label = page.path())
  </section>
`)
