@import dev.offshoot.ui.*
@param java.util.List<Line> lines
@param String label
@param int focus = 0
<div class="code" tabindex="0" role="group" aria-label="${label}" data-focus="${focus == 0 ? null : String.valueOf(focus)}"><div>
@for(Line line : lines)<div class="line ${Words.style(line.kind())}" data-number="${line.number() == 0 ? null : String.valueOf(line.number())}">@if(!line.kind().spoken().isEmpty())<span class="unseen">${line.kind().spoken()}</span>@endif<code>@for(Line.Span span : line.spans())@if(span.style().isEmpty())${span.text()}@else<span class="${span.style()}">${span.text()}</span>@endif@endfor</code></div>
@endfor
</div></div>
