@import dev.offshoot.ui.*
@param RunFilePage page
@param String styles
@param String policy
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${policy}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${page.title()} · Offshoot</title>
  $unsafe{"<style>" + styles + "</style>"}
</head>
<body>
<main>
  <h1>${page.title()}</h1>
  <p class="subhead">@if(page.tests().isEmpty())No tests were added.@else ${Words.count(page.tests().size(), "test")} in patch.diff. Their values are what the code gave: nobody has reviewed them.@endif</p>
  @template.part.findings(view = page.view())
  @if(!page.tests().isEmpty())<div class="heading"><h2>The tests</h2></div>@endif
  @for(RunFilePage.Test test : page.tests())
    <details class="box" open="${page.tests().size() <= 10}">
      <summary><code>${test.name()}</code> <span class="muted fine">${test.file()}</span></summary>
      @if(!test.edit().isEmpty())<p class="caption">@template.part.prose(text = test.edit())</p>@endif
      @template.part.code(lines = test.diff(), label = test.name())
    </details>
  @endfor
  @template.part.log(log = page.log(), open = false)
</main>
</body>
</html>
