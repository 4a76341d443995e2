@import dev.offshoot.ui.*
@param Visitor visitor
@param ReviewPage page
!{boolean deciding = page.mode() == ReviewPage.Mode.DECIDING;}
<form class="round" method="post" action="${page.href()}/${deciding ? "decisions" : "answers"}" data-drafts="${page.href()}/drafts" data-reviewer="${visitor.name()}" novalidate autocomplete="off">
  @template.part.csrf(visitor = visitor)
  <input type="hidden" name="step" value="${page.step()}">
  <div class="brief">
    @if(deciding)
      <p><b>You may have found a bug.</b> You gave a value that the code does not. Choose what becomes of each test.</p>
    @else
      <p><b>@if(page.round() == 1)Check each value against the code.@else Round ${page.round()}.@endif</b> Work out what the code gives, then confirm the value or correct it. Any of them may be wrong on purpose.</p>
    @endif
    <nav class="steps scripted" aria-label="Tests">
      @for(int i = 0; i < page.tests().size(); i++)<a href="#${page.tests().get(i).key()}" title="${page.tests().get(i).name()}">${i + 1}</a>@endfor
    </nav>
  </div>
  @for(TestCard test : page.tests())@template.part.test(test = test)@endfor
  <div class="submit">
    <div class="scripted turn">
      <button type="button" data-turn="-1">Previous <kbd aria-hidden="true">k</kbd></button>
      <button type="button" data-turn="1">Next <kbd aria-hidden="true">j</kbd></button>
      <button type="button" class="keys" data-help>Keys <kbd aria-hidden="true">?</kbd></button>
    </div>
    <span class="muted fine push-right" data-saving role="status"></span>
    <progress class="scripted" aria-label="Answered"></progress>
    <span class="muted" data-progress role="status"></span>
    <button class="primary">${deciding ? "Continue" : "Submit review"}</button>
  </div>
</form>
<dialog aria-labelledby="keys">
  <form method="dialog">
    <h2 id="keys">Keys</h2>
    <dl class="shortcuts">
      <dt><kbd>y</kbd></dt><dd>The value is right; go on</dd>
      <dt><kbd>n</kbd></dt><dd>It is wrong: give the right one, then <kbd>Enter</kbd></dd>
      <dt><kbd>b</kbd></dt><dd>In a dispute: it is a bug</dd>
      <dt><kbd>d</kbd></dt><dd>Drop the test, or take it back</dd>
      <dt><kbd>s</kbd></dt><dd>Drop it, and silence its goals</dd>
      <dt><kbd>j</kbd> <kbd>k</kbd></dt><dd>Next test, previous test</dd>
      <dt><kbd>u</kbd></dt><dd>The next value with no answer</dd>
      <dt><kbd>Esc</kbd></dt><dd>Leave a text box</dd>
      <dt><kbd>Ctrl</kbd> <kbd>Enter</kbd></dt><dd>Submit</dd>
    </dl>
    <label class="switch"><input type="checkbox" data-shortcuts checked> Use single keys</label>
    <button>Close</button>
  </form>
</dialog>
