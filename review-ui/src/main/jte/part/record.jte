@import dev.offshoot.ui.*
@param java.util.List<ReviewPage.Testimony> record
<details class="box record" id="record">
  <summary>Who answered what <span class="count">${record.size()}</span></summary>
  <div class="scrolls" tabindex="0" role="group" aria-label="Answers">
    <table>
      <thead><tr><th>Who</th><th>When</th><th>Round</th><th>Test</th><th>Answer</th></tr></thead>
      <tbody>
        @for(ReviewPage.Testimony one : record)
          <tr>
            <td>${one.who()}</td><td class="unbroken">${one.when()}</td><td>${one.round()}</td>
            <td>${one.test()}@if(!one.subject().isEmpty())<br><code class="muted">${one.subject()}</code>@endif</td>
            <td>@template.part.prose(text = one.what())</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</details>
