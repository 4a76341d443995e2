@import dev.offshoot.ui.*
@param Badge badge
<span class="badge ${Words.style(badge.tone())}">${badge.text()}</span>
