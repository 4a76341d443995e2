@import dev.offshoot.ui.*
@param TestCard test
<section class="box test" id="${test.key()}">
  <header>
    <h3>${test.name()}</h3>
    <span class="muted fine">${test.file()}</span>
    @for(Badge mark : test.marks())@template.part.badge(badge = mark)@endfor
    @if(test.task() instanceof TestCard.Ask ask)
      <label class="pick drop push-right"><input type="checkbox" name="${test.key()}-drop" checked="${ask.dropped()}"> Drop this test</label>
    @elseif(test.task() instanceof TestCard.Settled settled)
      <span class="push-right">@template.part.badge(badge = settled.badge())</span>
    @endif
  </header>
  @if(!(test.task() instanceof TestCard.Settled done && done.leftOut()))
    <div class="sides">
      <div>
        <h4>@if(test.update())This test passed before the change and fails now. Only its values are replaced @elseif(test.seed().isEmpty())A test with no seed @else Grown from <code>${test.seed()}</code>@endif</h4>
        @template.part.code(lines = test.diff(), label = "The test, against its seed")
        @if(!test.edits().isEmpty())
          <ul class="edits">@for(String edit : test.edits())<li>@template.part.prose(text = edit)</li>@endfor</ul>
        @endif
        @if(test.task() instanceof TestCard.Ask ask)
          @for(TestCard.Field field : ask.fields())
            @template.part.field(field = field)
          @endfor
        @elseif(test.task() instanceof TestCard.Decide decide)
          <fieldset class="field">
            <legend>The code disagrees with you</legend>
            @for(Contrast dispute : decide.disputes())
              <p><code>${dispute.subject()}</code> ${dispute.verb()} <code class="actual">${dispute.actual()}</code> when it runs. You expected <code class="other">${dispute.other()}</code>.</p>
            @endfor
            <div class="answers stacked">
              <label class="pick right"><input type="radio" name="${test.key()}-verdict" value="KEEP" required checked="${decide.verdict().equals("KEEP")}"> The code is right: keep its value</label>
              <label class="pick wrong"><input type="radio" name="${test.key()}-verdict" value="BUG" checked="${decide.verdict().equals("BUG")}"> It is a bug: keep my value, in a test that is switched off</label>
              <label class="pick"><input type="radio" name="${test.key()}-verdict" value="DROP" checked="${decide.verdict().equals("DROP")}"> Drop this test</label>
            </div>
          </fieldset>
        @endif
      </div>
      <div class="reached">
        @for(TestCard.Excerpt excerpt : test.excerpts())
          <h4>${test.update() ? "The change is in" : "Reaches"} the marked lines of <a href="${excerpt.href()}" target="_blank">${excerpt.file()}</a></h4>
          @template.part.code(lines = excerpt.lines(), label = excerpt.file())
        @endfor
      </div>
    </div>
  @endif
</section>
