@import dev.offshoot.ui.*
@param String title
@param java.util.List<RunView.Goal> goals
@if(!goals.isEmpty())
  <details class="box">
    <summary>${title} <span class="count">${goals.size()}</span></summary>
    @for(RunView.Goal goal : goals)
      <div class="row">
        <div>
          <code>${goal.method()}</code> @template.part.prose(text = goal.description())
          @if(!goal.reason().isEmpty())<div class="muted fine">@template.part.prose(text = goal.reason())</div>@endif
        </div>
        <span class="muted fine place">${goal.place()}</span>
      </div>
    @endfor
  </details>
@endif
