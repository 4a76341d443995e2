package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.account.Passes;
import dev.offshoot.service.forge.builtin.BuiltInForge;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.run.Run;
import org.junit.jupiter.api.Test;

class AccessTest extends Story {

    @Test
    void gitAndThePagesNeedThePassword() {
        assertThat(clone.attempt("push", clone.url().replace(service.password(), "wrong"), "main")
                        .output())
                .contains("Authentication failed");
        assertThat(service.component(BuiltInForge.class).hosts(clone.name())).isFalse();
        assertThat(new Reviewer(service.address()).open("/reviews/1").text()).contains("Log in to Offshoot");
        assertThat(Reviewer.logIn(service.address(), "x".repeat(100)).text()).contains("do not match");
        assertThat(service.reviewer()
                        .open("/git/any.git/info/refs?service=git-receive-pack")
                        .status())
                .isEqualTo(401);
    }

    @Test
    void onlyAPushUnderAPlainNameCreatesARepository() {
        assertThat(clone.attempt("fetch", clone.url()).output()).contains("not found");
        assertThat(clone.attempt("push", clone.url().replace("sample", "a/b"), "main")
                        .output())
                .contains("Name the repository with");
        clone.git("push", clone.url().replace("sample", "SAMPLE").replace(".git", ""), "main");
        assertThat(lastRun().status()).isEqualTo(Run.Status.PROPOSED);
    }

    @Test
    void aLoginLinkWorksOnce() {
        String link = service.component(Passes.class).newLink("/");
        assertThat(new Reviewer(service.address()).open(link).text()).contains("Add a repository");
        assertThat(new Reviewer(service.address()).open(link).text()).contains("used already");
    }

    @Test
    void aForgeThatIsNotSetUpOffersNoLogin() {
        Reviewer visitor = new Reviewer(service.address());
        assertThat(visitor.open("/setup/github").text())
                .contains("Log in to Offshoot")
                .doesNotContain("Log in with");
        assertThat(visitor.open("/login/forge/github").status()).isEqualTo(404);
        assertThat(visitor.open("/login/forge/github/callback?code=a&state=").text())
                .contains("not started in this browser");
    }

    @Test
    void sourceStaysTextAndFormsNeedTheirToken() {
        Reviewer reviewer = service.pushAndOpen(clone);
        assertThat(reviewer.page().select(".edits code").eachText()).containsOnly(ScriptedReports.MARKUP);
        assertThat(reviewer.page().select("main script")).isEmpty();
        assertThat(reviewer.header("Content-Security-Policy"))
                .contains("default-src 'none'")
                .doesNotContain("unsafe");

        reviewer.page().select("[name=_csrf]").remove();
        assertThat(reviewer.reviewCarefully().status()).isEqualTo(403);
        assertThat(reviewer.open("/reviews/999999").text()).contains("nothing at this address");
        assertThat(reviewer.open("/reviews/" + service.review(clone).id() + "/source?path=pom.xml")
                        .status())
                .isEqualTo(404);
    }
}
