@import dev.offshoot.ui.*
@param Visitor visitor
@param ReviewPage page
!{ReviewPage.Mode mode = page.mode();}
<section class="notice status ${Words.style(mode)}">
  <div>
    @if(mode == ReviewPage.Mode.PREPARING)
      <h2><span class="spinner"></span> Putting the tests on their branch</h2>
    @elseif(mode == ReviewPage.Mode.VERIFYING)
      <h2><span class="spinner"></span> Review passed</h2>
      <p>The tests are being built and run again with their true values. This page follows along.</p>
    @elseif(mode == ReviewPage.Mode.READY)
      <h2>Ready to merge</h2>
      <p>The branch now holds the reviewed values. No decoy enters the history of <code>${page.pull().target()}</code>.</p>
    @elseif(mode == ReviewPage.Mode.BLOCKED)
      <h2>The bot cannot go on</h2>
    @elseif(mode == ReviewPage.Mode.MERGED)
      <h2>Merged into ${page.pull().target()}</h2>
    @else
      <h2>Closed without merging</h2>
    @endif
    @if(!page.note().isEmpty())<p>${page.note()}</p>@endif
  </div>
  @if(mode == ReviewPage.Mode.READY)
    @template.part.act(visitor = visitor, page = page, action = "merge", style = "push-right", body = @`<button class="primary">Merge pull request</button>`)
  @elseif(mode == ReviewPage.Mode.BLOCKED)
    @template.part.act(visitor = visitor, page = page, action = "retry", style = "push-right", body = @`<button>Try again</button>`)
  @endif
</section>
