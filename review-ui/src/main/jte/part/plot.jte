@import dev.offshoot.ui.*
@param Plot plot
<section class="box">
  <h2>Coverage over time</h2>
  <figure>
    <svg class="plot" role="img" aria-label="${plot.caption()}">
      @for(Plot.Tick tick : plot.counts())
        <line x1="0" x2="100%" y1="${tick.at()}" y2="${tick.at()}"></line><text class="count-tick" x="-8" y="${tick.at()}">${tick.label()}</text>
      @endfor
      @for(Plot.Tick tick : plot.times())<text class="time-tick" x="${tick.at()}" y="100%" dy="18">${tick.label()}</text>@endfor
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="area" d="${plot.steps()} V100 Z"></path><path class="curve" d="${plot.steps()}"></path></svg>
    </svg>
    <figcaption class="muted fine">${plot.caption()}</figcaption>
  </figure>
</section>
