package dev.offshoot.service.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.service.forge.Access;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.repo.Repo;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.BeanUtils;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;

class RightsTest {

    private Instant now = Instant.EPOCH;
    private Callable<Access> granted = () -> Access.WRITE;
    private Rights rights;
    private Repo repo;

    @BeforeEach
    void standInForAForge() throws NoSuchMethodException {
        Object forge = Proxy.newProxyInstance(
                Forge.class.getClassLoader(),
                new Class<?>[] {Forge.class},
                (proxy, method, arguments) -> method.getName().equals("id") ? "gitea" : granted.call());
        InstantSource time = () -> now;
        rights = new Rights(
                BeanUtils.instantiateClass(Forges.class.getDeclaredConstructor(List.class), List.of(forge)),
                time.withZone(ZoneOffset.UTC));
        repo = BeanUtils.instantiateClass(
                Repo.class.getDeclaredConstructor(RepoId.class), new RepoId("gitea", "1", "Ann/shop"));
    }

    private static Authentication user(String forge, String login) {
        return UsernamePasswordAuthenticationToken.authenticated(new ForgeUser(forge, login), null, List.of());
    }

    @Test
    void aLoginMeansNothingOnAnotherForgeEvenIfItIsAdmin() throws IOException {
        assertThat(rights.of(user("gitea", "admin"), repo)).isEqualTo(Access.WRITE);
        assertThat(rights.of(user("github", "admin"), repo)).isEqualTo(Access.NONE);
        assertThat(rights.of(null, repo)).isEqualTo(Access.NONE);
        assertThat(rights.of(Accounts.loggedIn(Accounts.ADMIN), repo)).isEqualTo(Access.ADMIN);
    }

    @Test
    void accessThatIsTakenAwayEndsWithinAMinute() throws IOException {
        rights.of(user("gitea", "Ann"), repo);
        granted = () -> Access.READ;
        now = now.plusSeconds(59);
        assertThat(rights.of(user("gitea", "Ann"), repo)).isEqualTo(Access.WRITE);
        assertThat(rights.of(user("gitea", "Bo"), repo)).isEqualTo(Access.READ);
        now = now.plusSeconds(1);
        assertThat(rights.of(user("gitea", "Ann"), repo)).isEqualTo(Access.READ);
    }

    @Test
    void anOutageIsNoAnswerAndARefusalGrantsNothing() throws IOException {
        granted = () -> {
            throw new ForgeUnavailableException("502", Duration.ZERO, null);
        };
        assertThatThrownBy(() -> rights.of(user("gitea", "Ann"), repo)).isInstanceOf(ForgeUnavailableException.class);
        granted = () -> {
            throw new IOException("404");
        };
        assertThat(rights.of(user("gitea", "Ann"), repo)).isEqualTo(Access.NONE);
    }
}
