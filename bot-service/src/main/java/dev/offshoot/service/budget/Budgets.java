package dev.offshoot.service.budget;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.model.config.Config;
import dev.offshoot.model.config.ConfigYaml;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.RepoStore;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps each source of settings, and puts them together. */
@Service
public class Budgets {
    private final RepoStore repos;
    private final JdbcTemplate jdbc;
    private final ApplicationEventPublisher events;

    Budgets(RepoStore repos, JdbcTemplate jdbc, ApplicationEventPublisher events) {
        this.repos = repos;
        this.jdbc = jdbc;
        this.events = events;
    }

    /** As the database has it now, however old the given row is. */
    public Budget of(Repo seen) {
        Repo repo = repos.findById(seen.id()).orElseThrow();
        return new Budget(read(repo.fileConfig()), read(repo.pageConfig()), ceilings(), repo.fileProblems());
    }

    public Config ceilings() {
        return read(Objects.requireNonNull(jdbc.queryForObject("select config from ceilings", String.class)));
    }

    @Transactional
    public void changeCeilings(UnaryOperator<Config> change) {
        Config old = read(
                Objects.requireNonNull(jdbc.queryForObject("select config from ceilings for update", String.class)));
        jdbc.update("update ceilings set config = ?", ConfigYaml.write(change.apply(old)));
        events.publishEvent(new BudgetsChanged());
    }

    @Transactional
    public void changePage(Repo seen, UnaryOperator<Config> change) {
        Repo repo = repos.lock(seen.id());
        repo.pageConfig(ConfigYaml.write(change.apply(read(repo.pageConfig()))));
        events.publishEvent(new BudgetsChanged());
    }

    /** Reads the file anew. Only the default branch's counts, so that no pull request can raise its own budget. */
    @Transactional(rollbackFor = IOException.class)
    public void readFile(Repo seen, Mirror mirror, String defaultBranch) throws IOException {
        String tip = mirror.tip(defaultBranch).orElse(null);
        byte[] bytes = tip == null ? null : mirror.read(tip, ConfigYaml.FILE).orElse(null);
        ConfigYaml.Result result = ConfigYaml.read(bytes == null ? new byte[0] : bytes);
        List<String> problems = result.problems().stream()
                .map(problem -> ConfigYaml.FILE + ", line " + problem.line() + ": " + problem.message())
                .toList();
        if (tip != null && bytes == null && !mirror.isFree(tip, ConfigYaml.FILE)) {
            problems = List.of(ConfigYaml.FILE + " must be a small plain file, and no link.");
        } else if (tip != null && bytes == null && !mirror.isFree(tip, ConfigYaml.MISNAMED)) {
            problems = List.of("Rename " + ConfigYaml.MISNAMED + " to " + ConfigYaml.FILE + ".");
        }
        repos.findById(seen.id())
                .orElseThrow()
                .file(bytes == null ? null : tip, ConfigYaml.write(result.config()), problems);
    }

    private static Config read(String stored) {
        return stored.isEmpty()
                ? Config.EMPTY
                : ConfigYaml.read(stored.getBytes(UTF_8)).config();
    }
}
