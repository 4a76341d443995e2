@import dev.offshoot.ui.*
@param SettingField field
!{String key = field.setting().key();}
<div class="setting" data-setting="${key}">
  <div>
    <label for="${key}">${field.setting().title()}</label> <code class="muted">${key}</code>
    <p class="muted fine" id="${key}-help">${field.setting().help()}@if(field.isList()) One a line.@endif</p>
  </div>
  <div>
    @if(field.isList())
      <textarea id="${key}" name="${key}" rows="2" placeholder="${field.inherited()}" aria-describedby="${key}-help" aria-invalid="${String.valueOf(!field.problem().isEmpty())}" autocapitalize="off" spellcheck="false">${field.typed()}</textarea>
    @else
      <input id="${key}" name="${key}" value="${field.typed()}" placeholder="${field.inherited()}" aria-describedby="${key}-help" aria-invalid="${String.valueOf(!field.problem().isEmpty())}" autocomplete="off">
    @endif
    @if(!field.problem().isEmpty())<p class="problem" role="alert">${field.problem()}</p>@endif
  </div>
  <div class="standing">
    @if(field.source() != null)<p><b>${field.effective()}</b> @template.part.badge(badge = field.source())</p>@endif
    @if(!field.remark().isEmpty())<p class="muted fine">${field.remark()}</p>@endif
    @if(field.usage() != null)
      <p class="muted fine"><meter min="0" max="${field.usage().limit()}" value="${field.usage().used()}" aria-label="${field.setting().title()}, used"></meter> ${field.usage().text()}</p>
    @endif
  </div>
</div>
