@import dev.offshoot.ui.*
@param java.util.List<String> problems
@if(!problems.isEmpty())
  <section class="notice bad">
    <h2>Runs wait until the configuration is mended</h2>
    @for(String problem : problems)<p>${problem}</p>@endfor
    <p>Check it with <code>offshoot config check</code>, and push it to the default branch.</p>
  </section>
@endif
