@import dev.offshoot.ui.*
@param String name
@param String label
@param String help
@param SettingsPage.Setting setting
<label>${label}
  <input type="number" name="${name}" value="${setting.value()}" min="${setting.min()}" max="${setting.max()}" required>
  @if(!setting.isValid())<span class="problem" role="alert">Give a whole number from ${setting.min()} to ${setting.max()}.</span>@endif
  <span class="muted fine">${help}</span>
</label>
