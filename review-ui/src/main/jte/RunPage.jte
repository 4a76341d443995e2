@import dev.offshoot.ui.*
@param Visitor visitor
@param RunPage page
@template.part.layout(visitor = visitor, title = page.heading().title(), repo = page.repo(), live = page.unfinished() ? page.heading().href() : null, body = @`
  <h1>${page.heading().title()}</h1>
  <p class="subhead">@template.part.badge(badge = page.heading().badge()) <span>${page.heading().detail()}</span></p>
  @if(!page.message().isEmpty())
    <section class="notice status ${page.failed() ? "bad" : "result"}">
      <p>${page.message()}</p>
      @if(!page.reviewHref().isEmpty())<a class="button primary push-right" href="${page.reviewHref()}">Open the pull request</a>@endif
      @if(page.failed())
        <form class="push-right" method="post" action="${page.heading().href()}/again">@template.part.csrf(visitor = visitor)<button>Run again</button></form>
      @endif
    </section>
  @endif
  @for(String note : page.notes())<p class="notice warn">${note}</p>@endfor
  <section class="box">
    <h2>Stages</h2>
    <ol class="stages">
      @for(int i = 0; i < page.stages().size(); i++)
        !{boolean last = i == page.stages().size() - 1;}
        <li><span class="${last && page.unfinished() ? "spinner" : last && page.failed() ? "cross" : "tick"}"></span> ${page.stages().get(i)}</li>
      @else
        <li><span class="spinner"></span> Waiting for its turn</li>
      @endfor
    </ol>
  </section>
  @if(!page.mutants().isEmpty())<p class="notice">${page.mutants()}</p>@endif
  @if(!page.bugs().isEmpty())
    <section class="box">
      <h2>Suspected bugs, which no test pins <span class="count">${page.bugs().size()}</span></h2>
      @for(RunPage.Bug bug : page.bugs())
        <div class="row">
          <div><code>${bug.exception()}</code> <div class="muted fine">To see it, in ${bug.testClass()}:</div></div>
          <span class="muted fine place">${bug.place()}</span>
        </div>
        @template.part.code(lines = bug.reproducer(), label = "The reproducer")
      @endfor
    </section>
  @endif
  @template.part.goals(title = "Goals left", goals = page.left())
  @template.part.goals(title = "Goals covered by the new tests", goals = page.covered())
`)
