@import dev.offshoot.ui.*
@param Visitor visitor
@param ErrorPage page
@template.part.layout(visitor = visitor, title = page.title(), tab = "narrow", body = @`
  <h1>${page.title()}</h1>
  <p>${page.advice()}</p>
  <p><a href="/">Back to the repositories</a></p>
`)
