@import dev.offshoot.ui.*
@param ReviewPage.Feedback feedback
<section class="notice warn feedback">
  <h2>${feedback.title()}</h2>
  @for(ReviewPage.Slip slip : feedback.missed())
    <div class="slip">
      <p><code>${slip.contrast().subject()}</code> ${slip.contrast().verb()} <code class="actual">${slip.contrast().actual()}</code>, not <code class="other">${slip.contrast().other()}</code>.</p>
      @for(String why : slip.why())<p class="why">@template.part.prose(text = why)</p>@endfor
      @if(!slip.excerpts().isEmpty())
        <details><summary>See the path that it takes</summary>
          <div class="box reached">@for(TestCard.Excerpt excerpt : slip.excerpts())@template.part.excerpt(excerpt = excerpt)@endfor</div>
        </details>
      @endif
    </div>
  @endfor
  <p>${feedback.text()}</p>
</section>
