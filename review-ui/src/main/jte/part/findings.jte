@import dev.offshoot.ui.*
@param RunView view
@if(!view.figures().isEmpty())
  <ul class="figures">@for(Figure figure : view.figures())<li><b>${figure.value()}</b> <span class="muted">${figure.label()}</span></li>@endfor</ul>
@endif
@for(String note : view.notes())<p class="notice warn">${note}</p>@endfor
@if(!view.bugs().isEmpty())
  <section class="box">
    <h2>Suspected bugs, which no test pins <span class="count">${view.bugs().size()}</span></h2>
    @for(RunView.Bug bug : view.bugs())
      <div class="row">
        <div><code>${bug.exception()}</code> <div class="muted fine">To see it, in ${bug.testClass()}:</div></div>
        <span class="muted fine place">${bug.place()}</span>
      </div>
      @template.part.code(lines = bug.reproducer(), label = "The reproducer")
    @endfor
  </section>
@endif
@if(view.plot() != null)@template.part.plot(plot = view.plot())@endif
@if(!view.files().isEmpty())
  <div class="heading">
    <h2>Changed code</h2>
    <span class="legend"><span class="before">covered before</span> <span class="now">covered now</span> <span class="left">left</span></span>
  </div>
  @for(RunView.File file : view.files())
    <details class="box file" open="${file.now() + file.left() > 0 && view.files().size() <= 3}">
      <summary><code>${file.path()}</code> <span class="muted fine">${Words.count(file.before(), "line")} covered before, ${file.now()} now, ${file.left()} left</span></summary>
      @template.part.code(lines = file.lines(), label = file.path())
    </details>
  @endfor
@endif
@template.part.goals(title = "Goals left", goals = view.left())
@template.part.goals(title = "Goals covered by the new tests", goals = view.covered())
