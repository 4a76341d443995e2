@import dev.offshoot.ui.*
@param Visitor visitor
@param ReviewPage page
@param String action
@param String style
@param gg.jte.Content body
<form class="${style}" method="post" action="${page.href()}/${action}">
  @template.part.csrf(visitor = visitor)
  <input type="hidden" name="step" value="${page.step()}">
  ${body}
</form>
