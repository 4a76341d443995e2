@import dev.offshoot.ui.*
@param TestCard.Field field
<fieldset class="field" data-name="${field.name()}" tabindex="-1">
  <legend><code>${field.subject()}</code> ${field.verb()} <code class="value">${field.shown()}</code></legend>
  @if(!field.laidOut().isEmpty())<pre class="laid-out" tabindex="0" role="group" aria-label="The value, line by line">${field.laidOut()}</pre>@endif
  @if(field.opaque())<p class="muted fine opaque">Nobody is expected to work this value out. Confirm it if it is worth pinning, or drop the test.</p>@endif
  <div class="answers">
    <label class="pick right"><input type="radio" name="${field.name()}" value="right" checked="${field.answer().equals("right")}"> Right <kbd aria-hidden="true">y</kbd></label>
    <label class="pick wrong"><input type="radio" name="${field.name()}" value="wrong" checked="${field.answer().equals("wrong")}"> Wrong, it ${field.verb()} <kbd aria-hidden="true">n</kbd></label>
    @if(field.options().isEmpty())
      <input class="correction" type="${field.isWholeNumber() ? "number" : "text"}" data-type="${Words.style(field.type())}" name="${field.name()}-value" value="${field.typed()}" placeholder="${field.hint()}" aria-label="The right value" autocomplete="off" autocapitalize="off" spellcheck="false">
    @else
      <select class="correction" name="${field.name()}-value" aria-label="The right value">
        @if(field.options().size() > 1)<option value="">Choose…</option>@endif
        @for(String option : field.options())<option value="${option}" selected="${option.equals(field.typed())}">${option}</option>@endfor
      </select>
    @endif
  </div>
  @if(!field.problem().isEmpty())<p class="problem" role="alert">${field.problem()}</p>@endif
</fieldset>
