@import dev.offshoot.ui.*
@param String title
@param java.util.List<Row> rows
@param String empty
<section class="box">
  <h2>${title} <span class="count">${rows.size()}</span></h2>
  @for(Row row : rows)
    <div class="row">
      <div><a class="title" href="${row.href()}">${row.title()}</a><div class="muted fine">${row.detail()}</div></div>
      @template.part.badge(badge = row.badge())
    </div>
  @else
    <p class="empty">${empty}</p>
  @endfor
</section>
