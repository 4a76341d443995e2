@import dev.offshoot.ui.*
@param String key
@param TestCard.Drop drop
<div class="dropping">
  <label>Why drop it? <span class="muted">(optional)</span>
    <input name="${key}-reason" value="${drop.reason()}" maxlength="500" autocomplete="off">
  </label>
  @if(drop.canSilence())
    <label class="switch"><input type="checkbox" name="${key}-silence" checked="${drop.silence()}"> Silence its goals: offer no test for this code again <kbd aria-hidden="true">s</kbd></label>
  @endif
</div>
