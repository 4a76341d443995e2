@import dev.offshoot.ui.*
@param TestCard test
<section class="box test" id="${test.key()}">
  <header>
    <h2>${test.name()}</h2>
    <span class="muted fine">${test.file()}</span>
    @for(Badge mark : test.marks())@template.part.badge(badge = mark)@endfor
    @if(test.task() instanceof TestCard.Ask ask)
      <label class="pick drop push-right"><input type="checkbox" name="${test.key()}-drop" checked="${ask.dropped()}"> Drop this test <kbd aria-hidden="true">d</kbd></label>
    @elseif(test.task() instanceof TestCard.Settled settled)
      <span class="push-right">@template.part.badge(badge = settled.badge())</span>
    @endif
  </header>
  @if(!(test.task() instanceof TestCard.Settled done && done.leftOut()))
    <div class="sides">
      <div class="subject">
        <p class="caption">@if(test.update())This test passed before the change and fails now. Only its values are replaced @elseif(test.seed().isEmpty())A test with no seed @else Grown from <code>${test.seed()}</code>, which stays as it is@endif</p>
        @if(!test.edit().isEmpty())<p class="edits">@template.part.prose(text = test.edit())</p>@endif
        @template.part.code(lines = test.diff(), label = "The test, against its seed")
      </div>
      <div class="reached">
        @for(TestCard.Excerpt excerpt : test.excerpts())@template.part.excerpt(excerpt = excerpt)@endfor
      </div>
      <div class="questions">
        @if(test.task() instanceof TestCard.Ask ask)
          @for(TestCard.Field field : ask.fields())@template.part.field(field = field)@endfor
          @template.part.drop(key = test.key(), drop = ask.drop())
        @elseif(test.task() instanceof TestCard.Decide decide)
          <fieldset class="field" data-name="${test.key()}-verdict" tabindex="-1">
            <legend>The code disagrees with you</legend>
            @for(Contrast dispute : decide.disputes())
              <p><code>${dispute.subject()}</code> ${dispute.verb()} <code class="actual">${dispute.actual()}</code> when it runs. You expected <code class="other">${dispute.other()}</code>.</p>
            @endfor
            <div class="answers stacked">
              <label class="pick right"><input type="radio" name="${test.key()}-verdict" value="KEEP" checked="${decide.verdict().equals("KEEP")}"> The code is right: keep its value <kbd aria-hidden="true">y</kbd></label>
              <label class="pick wrong"><input type="radio" name="${test.key()}-verdict" value="BUG" checked="${decide.verdict().equals("BUG")}"> It is a bug: keep my value, in a test that is switched off <kbd aria-hidden="true">b</kbd></label>
              <label class="pick"><input type="radio" name="${test.key()}-verdict" value="DROP" checked="${decide.verdict().equals("DROP")}"> Drop this test <kbd aria-hidden="true">d</kbd></label>
            </div>
          </fieldset>
          @template.part.drop(key = test.key(), drop = decide.drop())
        @endif
      </div>
    </div>
  @endif
</section>
