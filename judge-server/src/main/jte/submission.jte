@import dev.judge.server.model.Submission
@import dev.judge.server.result.ResultDetails
@import dev.judge.server.service.Assignments
@import dev.judge.server.web.Page
@import dev.judge.server.web.Replay
@param Page page
@param Submission submission
@param String title
@param String source
@param ResultDetails details = null
@param Replay replay = null
@param int total
@param java.util.List<Assignments.Arrival> arrivals
@param boolean shrunk = false
@param String testInput = null
@param String shrunkInput = null
!{String problem = "/problems/" + Page.encode(submission.problem());}
!{java.util.Set<Integer> blamed = details == null ? java.util.Set.of() : details.blamedLines();}
!{String[] lines = page.plain(source.stripTrailing()).split("\n", 5000);}
@template.layout(page = page, title = "#" + submission.id() + " " + title, refresh = details == null, content = @`
  <div class="heading">
    <div>
      <h1><a href="${problem}">${title}</a> <span class="dim">#${submission.id()}</span></h1>
      <p class="dim">${submission.userName()} · ${submission.fileName()} · ${page.when(submission.submitted())}</p>
      @for(Assignments.Arrival arrival : arrivals)
        <p class="dim"><a href="/assignments/${arrival.assignment()}">${arrival.title()}</a> · ${page.say("course.arrived." + arrival.phase().code())}</p>
      @endfor
    </div>
    <div class="actions">
      @if(page.teacher())
        <form method="post" action="/submissions/${submission.id()}/rejudge">
          @template.part.form(page = page)
          <button id="rejudge">${page.say("page.rejudge")}</button>
        </form>
      @endif
      <a class="button" href="${problem}?from=${submission.id()}#submit">${page.say("page.resubmit")}</a>
    </div>
  </div>
  @if(details == null)
    @if(submission.verdict() != null)
      <p class="note notable">${page.name(submission.verdict())} · ${page.say("page.rejudging")}</p>
    @endif
    <section class="card verdict waiting" role="status" data-follow="/submissions/${submission.id()}/progress">
      @template.progress(page = page, submission = submission, total = total)
    </section>
  @else
    @template.part.result(page = page, details = details, replay = replay, shrunk = shrunk, testInput = testInput, shrunkInput = shrunkInput)
  @endif
  <section class="card">
    <h2>${page.say("page.source")}</h2>
    <div class="source" tabindex="0" role="region" aria-label="${page.say("page.source")}">
      @for(int i = 0; i < lines.length; i++)
        <code id="L${i + 1}" class="${blamed.contains(i + 1) ? "blamed" : null}">${lines[i]}</code>
      @endfor
    </div>
  </section>
`)
