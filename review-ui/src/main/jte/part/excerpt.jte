@import dev.offshoot.ui.*
@param TestCard.Excerpt excerpt
<p class="caption"><a href="${excerpt.href()}" target="_blank">${excerpt.file()}</a>
  <span class="legend push-right"><span class="taken">run by this test</span> <span class="goal">its goals</span></span>
</p>
@if(!excerpt.methods().isEmpty())
  <div class="javadoc" tabindex="0" role="group" aria-label="Javadoc">
    @for(var method : excerpt.methods())
      <p><code>${method.name()}</code> <span class="muted fine">line ${method.firstLine()}</span></p>
      @for(String paragraph : method.javadoc().lines().toList())<p>@template.part.prose(text = paragraph)</p>@endfor
    @endfor
  </div>
@endif
@template.part.code(lines = excerpt.lines(), label = excerpt.file(), focus = excerpt.focus())
