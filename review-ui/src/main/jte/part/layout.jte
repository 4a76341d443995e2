@import dev.offshoot.ui.*
@param Visitor visitor
@param String title
@param RepoLink repo = null
@param String tab = ""
@param String live = null
@param gg.jte.Content body
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Offshoot</title>
  <link rel="icon" href="/assets/logo.svg">
  <link rel="stylesheet" href="/assets/base.css">
  <link rel="stylesheet" href="/assets/review.css">
  <script type="module" src="/assets/live.js"></script>
  <script type="module" src="/assets/review.js"></script>
</head>
<body>
<header class="top">
  <div class="bar">
    <a class="brand" href="/"><img src="/assets/logo.svg" alt="" width="28" height="28">Offshoot</a>
    @if(repo != null)
      <span class="muted" aria-hidden="true">/</span><a class="crumb" href="${repo.href()}">${repo.name()}</a>
    @endif
    @if(!visitor.name().isEmpty())
      <form class="push-right" method="post" action="/logout">
        @template.part.csrf(visitor = visitor)
        <span class="muted">${visitor.name()}</span> <button class="small">Log out</button>
      </form>
    @endif
  </div>
  @if(repo != null)
    <nav aria-label="Repository">
      <a href="${repo.href()}" aria-current="${tab.equals("settings") ? "false" : "true"}">Pull requests and runs</a>
      @if(repo.showsSettings())<a href="${repo.href()}/settings" aria-current="${tab.equals("settings") ? "true" : "false"}">Settings</a>@endif
    </nav>
  @endif
</header>
<main class="${tab}" data-live="${live}">
${body}
</main>
</body>
</html>
