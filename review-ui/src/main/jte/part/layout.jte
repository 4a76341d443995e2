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
  @for(String sheet : java.util.List.of("base", "code", "review", "run", "settings"))<link rel="stylesheet" href="/assets/${sheet}.css">@endfor
  <script type="module" src="/assets/page.js"></script>
  @if(live != null)<script type="module" src="/assets/live.js"></script>@endif
  @if(tab.equals("review"))<script type="module" src="/assets/review.js"></script>@endif
</head>
<body>
<header class="top">
  <a class="skip" href="#content">Skip to the content</a>
  <div class="bar">
    <a class="brand" href="/"><img src="/assets/logo.svg" alt="" width="28" height="28">Offshoot</a>
    @if(repo != null)
      <span class="muted" aria-hidden="true">/</span><a class="crumb" href="${repo.href()}">${repo.name()}</a>
    @endif
    @if(!visitor.name().isEmpty())
      <form class="account push-right" method="post" action="/logout">
        @template.part.csrf(visitor = visitor)
        @if(repo == null)
          @if(visitor.operator())<a href="/ceilings">Ceilings</a>@endif
          <a href="/tokens">API tokens</a>
        @endif
        <span class="muted">${visitor.name()}</span> <button class="small">Log out</button>
      </form>
    @endif
  </div>
  @if(repo != null)
    <nav aria-label="Repository">
      <a href="${repo.href()}" aria-current="${tab.matches("insights|silenced|settings") ? "false" : "true"}">Activity</a>
      <a href="${repo.href()}/insights" aria-current="${String.valueOf(tab.equals("insights"))}">Insights</a>
      <a href="${repo.href()}/silenced" aria-current="${String.valueOf(tab.equals("silenced"))}">Silenced goals</a>
      @if(repo.showsSettings())<a href="${repo.href()}/settings" aria-current="${String.valueOf(tab.equals("settings"))}">Settings</a>@endif
    </nav>
  @endif
</header>
<main id="content" class="page-${tab}" data-live="${live}">
${body}
</main>
</body>
</html>
