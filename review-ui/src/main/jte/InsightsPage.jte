@import dev.offshoot.ui.*
@param Visitor visitor
@param InsightsPage page
@template.part.layout(visitor = visitor, title = "Insights", repo = page.repo(), tab = "insights", body = @`
  <div class="heading">
    <h1>Insights</h1>
    <nav class="choice" aria-label="Period">
      <a href="${page.repo().href()}/insights" aria-current="${String.valueOf(!page.monthly())}">30 days</a>
      <a href="${page.repo().href()}/insights?by=month" aria-current="${String.valueOf(page.monthly())}">12 months</a>
    </nav>
  </div>
  @if(page.charts().stream().allMatch(chart -> chart.total() == 0))
    <p class="box empty">Nothing yet in this period. Minutes count from the first run, and goals and tests when their pull request is merged.</p>
  @else
    <div class="charts">
      @for(Bars chart : page.charts())
        <section class="box">
          <h2>${chart.title()} <span class="total">${chart.total()}</span></h2>
          <figure>
            <div class="muted fine">${chart.highest()}</div>
            <svg class="bars" role="img" aria-label="${chart.title()}: ${chart.total()} in all. The table below has each number.">
              @for(Bars.Bar bar : chart.bars())<rect x="${bar.x()}" y="${bar.y()}" width="${bar.width()}" height="${bar.height()}"><title>${bar.period()}: ${bar.value()}</title></rect>@endfor
            </svg>
            <figcaption class="ends muted fine"><span>${chart.bars().get(0).period()}</span> <span>${chart.bars().get(chart.bars().size() - 1).period()}</span></figcaption>
          </figure>
        </section>
      @endfor
    </div>
    <p class="muted fine">Goals are the branches and lines that merged tests cover. Days and months follow UTC.</p>
    <details class="box">
      <summary>As a table</summary>
      <div class="scrolls" tabindex="0" role="group" aria-label="The numbers">
        <table>
          <thead><tr><th>Period</th>@for(Bars chart : page.charts())<th>${chart.title()}</th>@endfor</tr></thead>
          <tbody>
            @for(int i = page.charts().get(0).bars().size() - 1; i >= 0; i--)
              <tr><td class="unbroken">${page.charts().get(0).bars().get(i).period()}</td>@for(Bars chart : page.charts())<td>${chart.bars().get(i).value()}</td>@endfor</tr>
            @endfor
          </tbody>
        </table>
      </div>
    </details>
  @endif
`)
