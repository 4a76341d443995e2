@import dev.offshoot.ui.*
@param String log
@param boolean open
@if(!log.isBlank())
  <details class="box" open="${open}">
    <summary>Log</summary>
    <div class="log" tabindex="0" role="group" aria-label="Log"><pre>${log}</pre></div>
  </details>
@endif
