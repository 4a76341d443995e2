@import dev.offshoot.ui.*
@param Visitor visitor
@param RunPage page
@template.part.layout(visitor = visitor, title = page.heading().title(), repo = page.repo(), live = page.unfinished() ? page.heading().href() : null, body = @`
  <h1>${page.heading().title()}</h1>
  <div class="subhead">
    @template.part.badge(badge = page.heading().badge()) <span>${page.heading().detail()}</span>
    @if(page.unfinished())
      <form class="push-right" method="post" action="${page.heading().href()}/cancel">@template.part.csrf(visitor = visitor)<button class="small danger">Cancel run</button></form>
    @elseif(page.repeatable())
      <form class="push-right" method="post" action="${page.heading().href()}/again">@template.part.csrf(visitor = visitor)<button class="small">Run again</button></form>
    @endif
  </div>
  <div role="status">
    @if(!page.hold().isEmpty())
      <div class="notice status warn">
        <p>${page.hold()}</p>
        @if(page.repo().showsSettings())<a class="button push-right" href="${page.repo().href()}/settings">See the settings</a>@endif
      </div>
    @elseif(!page.message().isEmpty())
      <div class="notice status ${page.failed() ? "bad" : "result"}">
        <p>${page.message()}</p>
        @if(!page.reviewHref().isEmpty())<a class="button primary push-right" href="${page.reviewHref()}">Go to the pull request</a>@endif
      </div>
    @endif
  </div>
  @template.part.findings(view = page.view())
  <div>
    @if(page.hold().isEmpty() && (page.unfinished() || !page.stages().isEmpty()))
      <section class="box">
        <h2>Stages</h2>
        <ol class="stages">
          @for(int i = 0; i < page.stages().size(); i++)
            !{boolean last = i == page.stages().size() - 1;}
            <li><span class="${last && page.unfinished() ? "spinner" : last && page.failed() ? "cross" : "tick"}"></span> ${page.stages().get(i)}</li>
          @else
            <li><span class="spinner"></span> Waiting for its turn</li>
          @endfor
        </ol>
      </section>
    @endif
  </div>
  <div>@template.part.log(log = page.log(), open = page.unfinished() || page.failed())</div>
  <div>
    @if(visitor.operator() && !page.unfinished() && !page.log().isEmpty())
      <p><a href="${page.heading().href().replace("/runs/", "/logs/run-")}">All that the builds printed</a></p>
    @endif
  </div>
`)
