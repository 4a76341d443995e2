@import dev.offshoot.ui.*
@param Visitor visitor
@param CeilingsPage page
@template.part.layout(visitor = visitor, title = "Ceilings", body = @`
  <h1>Ceilings</h1>
  @if(page.saved())<p class="notice ready" role="status">Saved. The next run of every repository stays under these.</p>@endif
  @if(page.fields().stream().anyMatch(field -> !field.problem().isEmpty()))<p class="notice bad">Nothing was saved. Mend the marked ceilings, and save again.</p>@endif
  <p class="muted">The most that any one repository may have, whatever its file or its settings page says. They hold on every worker that shares this database.</p>
  <form method="post" action="/ceilings">
    @template.part.csrf(visitor = visitor)
    <div class="box">@for(SettingField field : page.fields())@template.part.setting(field = field)@endfor</div>
    <div class="submit"><button class="primary">Save</button></div>
  </form>
`)
