@import dev.offshoot.ui.*
@param String title
@param java.util.List<RunPage.Goal> goals
@if(!goals.isEmpty())
  <section class="box">
    <h2>${title} <span class="count">${goals.size()}</span></h2>
    @for(RunPage.Goal goal : goals)
      <div class="row">
        <div>
          <code>${goal.method()}</code> @template.part.prose(text = goal.description())
          @if(!goal.reason().isEmpty())<div class="muted fine">@template.part.prose(text = goal.reason())</div>@endif
        </div>
        <span class="muted fine place">${goal.place()}</span>
      </div>
    @endfor
  </section>
@endif
