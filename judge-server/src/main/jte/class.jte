@import dev.judge.server.model.User
@import dev.judge.server.catalogue.Catalogue
@import dev.judge.server.web.Page
@param Page page
@param java.util.List<User> users
@param java.util.List<Catalogue.Offer> offers
@param int rejudging
@template.layout(page = page, title = page.say("page.class"), content = @`
  <div class="heading">
    <h1>${page.say("page.class")}</h1>
    <div class="actions">
      <a class="button primary" href="/class/problems">${page.say("upload.manage")}</a>
      <a class="button" href="/class/accounts">${page.say("course.addStudents")}</a>
      <a class="button" href="/class/gradebook">${page.say("course.gradebook")}</a>
      <a class="button" href="/class/submissions.csv">${page.say("page.submissionsAsCsv")}</a>
      <a class="button" href="/class/scoreboard.csv">${page.say("page.scoreboardAsCsv")}</a>
    </div>
  </div>
  @template.part.rejudging(page = page, count = rejudging)
  <div class="card table">
    <table>
      <thead>
      <tr><th>${page.say("page.problem")}</th><th class="wide">${page.say("page.version")}</th><td colspan="3"></td></tr>
      </thead>
      <tbody>
      @for(Catalogue.Offer offer : offers)
        <tr>
          <td><a href="/submissions?problem=${Page.encode(offer.id())}">${offer.problem().title().in(page.lang())}</a> <span class="dim">${offer.id()}</span></td>
          <td class="wide dim"><code>${offer.version().substring(0, 8)}</code></td>
          <td><a href="/class/problems/${Page.encode(offer.id())}/mistakes">${page.say("review.mistakes")}</a></td>
          <td><a href="/class/problems/${Page.encode(offer.id())}/similar">${page.say("classwork.similarTitle")}</a></td>
          <td class="end">
            <form method="post" action="/class/rejudge" data-confirm="${page.say("page.confirmRejudge", offer.id())}">
              @template.part.form(page = page)
              <button name="problem" value="${offer.id()}">${page.say("page.rejudgeAll")}</button>
            </form>
          </td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
  <div class="card table">
    <table>
      <thead>
      <tr><th>${page.say("page.name")}</th><td></td></tr>
      </thead>
      <tbody>
      @for(User user : users)
        <tr>
          <td class="person"><a href="/submissions?user=${user.id()}">${user.name()}</a></td>
          <td class="end">
            @if(user.teacher())
              <span class="badge waiting">${page.say("page.teacher")}</span>
            @else
              <form method="post" action="/class/reset" data-confirm="${page.say("page.confirmReset", user.name())}">
                @template.part.form(page = page)
                <button name="user" value="${user.id()}">${page.say("page.resetPassword")}</button>
              </form>
            @endif
          </td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
`)
